import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** The id of the document at a source path such as "weapons/sword". Worlds link to it, so it must never change. */
export function documentId(path: string): string {
  const digest = createHash("sha256").update(path).digest().subarray(0, 16);
  return Array.from(digest, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
