import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildAdventures } from "./adventures.ts";
import { buildIcons, ICON_USERS } from "./icons.ts";
import { buildLanguages } from "./language.ts";
import { buildCommand, buildRules } from "./node-package.ts";
import { DIST, ROOT, SYSTEM, writeFile } from "./project.ts";
import { buildScript } from "./script.ts";
import { COPIED, copyStaticFiles } from "./static-files.ts";
import { runStep, type Step } from "./step.ts";
import { zipFolder } from "./zip.ts";

async function buildTable(): Promise<void> {
  const configFile = join(ROOT, "tools/table/vite.config.ts");
  const { build } = await import("vite");
  await build({ configFile, logLevel: "warn", build: { outDir: join(DIST, "table"), reportCompressedSize: false } });
}

/** All that the practice table serves. */
const PLAYABLE: Step[] = [
  {
    name: "script",
    inputs: ["src", "styles"],
    outputs: ["saga/saga.mjs", "saga/saga.mjs.map", "saga/saga.css", "saga/chunks", "saga/THIRD-PARTY.md"],
    run: buildScript,
  },
  {
    name: "files",
    inputs: COPIED,
    outputs: [...COPIED, "FONT-LICENSE.txt"].map((name) => `saga/${name}`),
    run: copyStaticFiles,
  },
  { name: "languages", inputs: ["lang"], outputs: ["saga/lang"], run: buildLanguages },
  { name: "icons", inputs: ICON_USERS, outputs: ["saga/icons", "saga/portraits", "saga/tokens"], run: buildIcons },
  {
    name: "packs",
    inputs: ["system.json", "packs", "src/rules", "lang", "docs/rulings.md"],
    outputs: ["saga/packs"],
    run: async () => (await import("./packs.ts")).buildPacks(),
  },
  { name: "adventures", inputs: ["adventures"], outputs: ["saga/adventures"], run: buildAdventures },
  { name: "table", inputs: ["tools/table"], outputs: ["table"], run: buildTable },
];

const RELEASE: Step[] = [
  {
    name: "zip",
    inputs: ["dist/saga"],
    outputs: ["saga.zip"],
    run: () => writeFile(join(DIST, "saga.zip"), zipFolder(SYSTEM)),
  },
  { name: "rules", inputs: ["src/rules"], outputs: ["rules"], run: buildRules },
  { name: "command", inputs: ["tools", "src/rules"], outputs: ["cli"], run: buildCommand },
];

try {
  const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
  if (!quick) rmSync(DIST, { recursive: true, force: true });
  for (const step of quick ? PLAYABLE : [...PLAYABLE, ...RELEASE]) await runStep(step);
} catch (error) {
  console.error(`The build failed. ${(error as Error).message}`);
  process.exitCode = 1;
}
