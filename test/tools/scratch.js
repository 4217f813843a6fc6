import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { onTestFinished } from "vitest";
import { filesUnder, writeFile } from "../../tools/build/project.ts";

/** A folder that lasts for one test, holding the given files. A name that ends in a slash is a folder. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "saga-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    if (name.endsWith("/")) mkdirSync(join(folder, name), { recursive: true });
    else writeFile(join(folder, name), text);
  }
  return folder;
}

export function contentsOf(folder) {
  return Object.fromEntries(
    filesUnder(folder).map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]),
  );
}
