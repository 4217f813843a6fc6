import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { zipSync } from "fflate";
import { filesUnder } from "./project.ts";

/** A folder's contents, with system.json at the top of the archive. */
export function zipFolder(folder: string): Uint8Array {
  const entries = filesUnder(folder).map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]);
  return zipSync(Object.fromEntries(entries));
}
