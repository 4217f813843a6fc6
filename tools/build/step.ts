import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DIST, filesUnder, ROOT, writeFile } from "./project.ts";

export interface Step {
  name: string;
  /** Paths from the project's root. */
  inputs: string[];
  /** Paths from dist/. */
  outputs: string[];
  /** May return a few words for the log. */
  run(): string | void | Promise<string | void>;
}

const ALWAYS_READ = ["tools/build", "package-lock.json"];

function fingerprint({ inputs, outputs }: Step): string {
  const hash = createHash("sha256");
  const paths = [...inputs, ...ALWAYS_READ].map((path) => join(ROOT, path));
  for (const file of paths.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file));
  for (const file of outputs.flatMap((path) => filesUnder(join(DIST, path)))) hash.update(`${file}\0`);
  return hash.digest("hex");
}

/** Runs a step, unless its inputs are as it last found them and its outputs are all there. */
export async function runStep(step: Step): Promise<void> {
  const stamp = join(DIST, ".stamps", step.name);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(step)) return;
  rmSync(stamp, { force: true });
  const inputsBefore = fingerprint({ ...step, outputs: [] });
  for (const path of step.outputs) rmSync(join(DIST, path), { recursive: true, force: true });
  const note = await step.run();
  // A file saved during the step may have been missed.
  if (inputsBefore === fingerprint({ ...step, outputs: [] })) writeFile(stamp, fingerprint(step));
  console.error(`Built ${step.name}${note ? `: ${note}` : ""}`);
}
