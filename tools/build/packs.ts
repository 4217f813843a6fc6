import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { readManifest } from "./manifest.ts";
import { type PackDocument, readPacks } from "./pack-sources.ts";
import { ROOT, SYSTEM, writeJson } from "./project.ts";

async function countTopLevel(folder: string): Promise<number> {
  const database = new ClassicLevel(folder);
  const keys = await database.keys().all();
  await database.close();
  return keys.filter((key) => !key.includes(".")).length;
}

export async function compileDocuments(documents: PackDocument[], destination: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "saga-pack-"));
  try {
    documents.forEach((document, index) => writeJson(join(staging, `${index}.json`), document));
    await compilePack(staging, destination);
  } finally {
    rmSync(staging, { recursive: true });
  }
  // The Foundry CLI skips a document that it cannot place, and says nothing.
  const count = await countTopLevel(destination);
  if (count !== documents.length) throw new Error(`${destination} holds ${count} of ${documents.length} documents.`);
  for (const leftover of ["LOCK", "LOG", "LOG.old"]) rmSync(join(destination, leftover), { force: true });
}

export async function buildPacks(): Promise<string> {
  const packs = [...(await readPacks(join(ROOT, "packs"), readManifest()))];
  for (const [{ path }, documents] of packs) await compileDocuments(documents, join(SYSTEM, path));
  return packs.map(([{ name }, documents]) => `${name} ${documents.length}`).join(", ");
}
