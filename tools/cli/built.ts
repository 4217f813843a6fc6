import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// The same from tools/cli/ in a checkout as from dist/cli/ in the package.
const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The folder of the built system, or of the practice table's page. */
export function builtFolder(name: "saga" | "table"): string {
  const folder = join(DIST, name);
  if (!existsSync(folder)) throw new Error(`${folder} is missing. Run "npm run build" first.`);
  return folder;
}
