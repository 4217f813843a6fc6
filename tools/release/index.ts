import { join } from "node:path";
import { readManifest } from "../build/manifest.ts";
import { DIST, SYSTEM, writeFile, writeJson } from "../build/project.ts";
import { zipFolder } from "../build/zip.ts";
import { releaseManifest } from "./manifest.ts";

try {
  const [repository, tag] = process.argv.slice(2);
  if (!repository || !tag) throw new Error("Usage: npm run release -- REPOSITORY_URL TAG");
  const manifest = releaseManifest(readManifest(), repository, tag);
  // The copy inside the zip is the one that Foundry keeps, so it needs the addresses too.
  for (const folder of [SYSTEM, DIST]) writeJson(join(folder, "system.json"), manifest);
  writeFile(join(DIST, "saga.zip"), zipFolder(SYSTEM));
  console.log(`Attach dist/saga.zip and dist/system.json to the release. Its manifest URL is ${manifest.manifest}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
