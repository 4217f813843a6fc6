import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DIST, ROOT } from "./project.ts";

/** The package's `./rules` export, with its declarations. */
export function buildRules(): void {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const { status } = spawnSync(process.execPath, [tsc, "-p", "tsconfig.rules.json"], { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) throw new Error("src/rules does not compile by itself.");
}

/** The saga-foundry command. Its dependencies stay outside the bundle. */
export async function buildCommand(): Promise<void> {
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    build: {
      ssr: "tools/cli/main.ts",
      outDir: join(DIST, "cli"),
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "main.js", chunkFileNames: "[name]-[hash].js", keepNames: true } },
    },
  });
  chmodSync(join(DIST, "cli/main.js"), 0o755);
}
