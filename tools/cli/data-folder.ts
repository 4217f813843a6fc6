import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

const HINT = `Give --data the "User Data Path" shown under Configure on Foundry's setup screen.`;

/** Where Foundry keeps user data unless told otherwise, likeliest first. */
export function usualFolders(platform = process.platform, home = homedir(), env = process.env): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const shares = new Set([env.XDG_DATA_HOME || join(home, ".local/share"), join(home, ".local/share")]);
  return [...shares, home, "/local"].map((parent) => join(parent, "FoundryVTT"));
}

/** The user data folder in use. When a user moves it, the usual one stays behind and records the new place. */
export function findDataFolder(candidates = usualFolders()): string {
  const usual = candidates.find((folder) => existsSync(folder));
  if (!usual) throw new Error(`Foundry's user data folder is not at ${candidates.join(" or ")}. ${HINT}`);
  const options = join(usual, "Config/options.json");
  if (!existsSync(options)) return usual;
  try {
    const { dataPath } = JSON.parse(readFileSync(options, "utf8")) as { dataPath?: string | null };
    return dataPath ? resolve(usual, dataPath) : usual;
  } catch (error) {
    throw new Error(`${options} cannot be read (${(error as Error).message}). ${HINT}`);
  }
}

/** Refuses a folder where Foundry would never find the system. An empty one is fine: Foundry fills it when it starts. */
export function checkDataFolder(folder: string): void {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. ${HINT}`);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder. ${HINT}`);
  const names = readdirSync(folder);
  if (names.includes("Data") || names.includes("Config")) return;
  const meant = [dirname(folder), dirname(dirname(folder))].find((above) =>
    [join(above, "Data"), join(above, "Data/systems")].includes(folder),
  );
  if (meant) throw new Error(`${folder} is inside Foundry's user data folder. Use --data "${meant}".`);
  if (names.length > 0)
    throw new Error(`${folder} has no Data folder, so it is not Foundry's user data folder. ${HINT}`);
}
