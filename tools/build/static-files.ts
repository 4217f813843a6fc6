import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "./manifest.ts";
import { readWithParts } from "./parts.ts";
import { ROOT, SYSTEM, writeJson } from "./project.ts";

export const COPIED = ["templates", "lang", "LICENSE", "README.md", "CHANGELOG.md"];

export function copyStaticFiles(): void {
  for (const name of COPIED.filter((name) => name !== "lang" && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(SYSTEM, name), { recursive: true });
  }
  writeJson(join(SYSTEM, "lang/en.json"), readWithParts(join(ROOT, "lang/en.json"), join(ROOT, "lang/parts")));
  writeJson(join(SYSTEM, "system.json"), readManifest());
}
