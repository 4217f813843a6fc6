import fs from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { builtFolder } from "./built.ts";
import { checkDataFolder, findDataFolder } from "./data-folder.ts";

const STAGING_PREFIX = ".saga-install-";
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

const CAUSES: Record<string, string> = {
  EACCES: "you may not write there",
  EBUSY: "it is in use, so close Foundry first",
  EEXIST: "a file stands where a folder should be",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file stands where a folder should be",
  EPERM: "it is protected or in use, so close Foundry first",
  EROFS: "the disk is read-only",
};

function manifestId(folder: string): unknown {
  try {
    return (JSON.parse(fs.readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown }).id;
  } catch {
    return undefined;
  }
}

/** What stands at the target, if it is something other than a copy of this system, whole or damaged. */
function obstacleAt(target: string): string | undefined {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "a link";
  if (!stats.isDirectory()) return "a file";
  const names = fs.readdirSync(target);
  if (names.includes(".git")) return "a git checkout";
  const ours = names.length === 0 || names.includes("saga.mjs") || manifestId(target) === "saga";
  return ours ? undefined : "a folder that holds something other than this system";
}

function removeAbandonedStaging(systems: string): void {
  for (const name of fs.readdirSync(systems).filter((name) => name.startsWith(STAGING_PREFIX))) {
    const path = join(systems, name);
    if (Date.now() - fs.statSync(path).mtimeMs > ABANDONED_AFTER_MS) fs.rmSync(path, { recursive: true });
  }
}

/** Copies beside the target and then renames, so the target is only ever the whole old copy or the whole new one. */
function replaceFolder(source: string, systems: string, target: string): void {
  const staging = fs.mkdtempSync(join(systems, STAGING_PREFIX));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } finally {
    if (fs.existsSync(old) && !fs.existsSync(target)) fs.renameSync(old, target);
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** Installs the built system in a Foundry user data folder, and returns where it went. */
export function installSystem(source: string, dataFolder: string): string {
  const systems = join(dataFolder, "Data/systems");
  const target = join(systems, "saga");
  try {
    checkDataFolder(dataFolder);
    fs.mkdirSync(systems, { recursive: true });
    const obstacle = obstacleAt(target);
    if (obstacle) throw new Error(`${target} is ${obstacle}, so it was left alone. Move it away and try again.`);
    removeAbandonedStaging(systems);
    replaceFolder(source, systems, target);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new Error(`cannot install in ${target}: ${cause}.`, { cause: error }) : error;
  }
  return target;
}

export function run(args: string[]): void {
  const { data } = parseArgs({ args, options: { data: { type: "string" } } }).values;
  if (data === "") throw new Error("--data needs a folder.");
  const target = installSystem(builtFolder("saga"), data === undefined ? findDataFolder() : resolve(data));
  console.log(`Installed SAGA in ${target}\nRestart Foundry, then create a world with the SAGA game system.`);
}
