import { detect } from "jschardet";

/** What spreadsheets save. Among all encodings, a short table with one accent is often guessed wrong. */
const detectEncodings = ["UTF-8", "UTF-16", "windows-1252"];

export function textOf(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no dashes or curly quotes.
  return new TextDecoder(encoding ?? undefined).decode(bytes, { stream: true });
}
