// Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const { dependencies, devDependencies } = readJson("package.json");
const { packages } = readJson("package-lock.json");

const missing = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
  const folder = `node_modules/${name}`;
  return (
    !existsSync(`${folder}/package.json`) || readJson(`${folder}/package.json`).version !== packages[folder]?.version
  );
});

if (missing.length > 0) {
  // npm ci would empty the folder behind the link, which other checkouts may use.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(`node_modules is a link to a folder that lacks ${missing.join(", ")}.`);
    process.exit(1);
  }
  console.error("Installing dependencies...");
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1);
}
