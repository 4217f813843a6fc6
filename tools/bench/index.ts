import { execFileSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { ROOT } from "../build/project.ts";
import prepareBrowser from "../setup/browser-tests.ts";
import { holds, rounded, type Row } from "./measure.ts";
import { RULE_BENCHES } from "./rules.ts";
import { TABLE_BENCHES } from "./table.ts";

function inOwnProcess(name: string): Row[] {
  const script = fileURLToPath(new URL("one-bench.ts", import.meta.url));
  const flags = ["--expose-gc", "--import", "tsx"];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, name], { cwd: ROOT, encoding: "utf8" }));
}

function line(row: Row): string {
  const { what, figure, unit, target, detail } = row;
  const limit = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  return `| ${what} | ${rounded(figure)} ${unit} | ${limit}${holds(row) ? "" : ": MISSED"} | ${detail} |`;
}

const benches = {
  ...Object.fromEntries(Object.keys(RULE_BENCHES).map((name) => [name, () => inOwnProcess(name)])),
  ...TABLE_BENCHES,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(benches, name));
if (unknown) {
  console.error(`There is no bench "${unknown}". Choose from: ${Object.keys(benches).join(", ")}.`);
  process.exit(2);
}

const chosen = Object.entries(benches).filter(([name]) => !asked.length || asked.includes(name));
if (chosen.some(([name]) => name in TABLE_BENCHES)) prepareBrowser();

const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}`;
console.log(`Node ${process.versions.node} on ${machine}, load ${loadavg()[0]?.toFixed(1)}\n`);
console.log("| what | measured | target | detail |\n|---|---|---|---|");
for (const [, bench] of chosen) {
  for (const row of await bench()) console.log(line(row));
}
