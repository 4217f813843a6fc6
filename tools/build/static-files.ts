import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SYSTEM } from "./project.ts";

export const COPIED = ["system.json", "templates", "LICENSE", "README.md", "docs", "CHANGELOG.md"];

export function copyStaticFiles(): void {
  for (const name of COPIED) cpSync(join(ROOT, name), join(SYSTEM, name), { recursive: true });
  cpSync(join(ROOT, "node_modules/@fontsource/alegreya/LICENSE"), join(SYSTEM, "FONT-LICENSE.txt"));
}
