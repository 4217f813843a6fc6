/* global game */
// Saves a world of the built system for later releases to open: node --import tsx test/saved-worlds/save.js
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { format } from "prettier";
import { findBrowser } from "../../tools/setup/browser.ts";
import { startTable } from "../../tools/table/server/table.ts";
import { play } from "./play.js";
import { seen } from "./seen.js";
import { FOLDER, readShelves } from "./shelves.js";

const built = (folder) => fileURLToPath(new URL(`../../dist/${folder}`, import.meta.url));

async function playOn(dataDir) {
  const folders = { dataDir, systemDir: built("saga"), clientDir: built("table") };
  const launched = { settings: { "saga.gameChosen": true }, userFlags: { saga: { welcomed: true } } };
  // A world of the older Foundry opens in both.
  const table = await startTable({ ...folders, port: 0, foundry: 13, ...launched });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.goto(`${table.url}?user=gm`);
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 120_000 });
    await page.evaluate(play);
    await table.settled();
    const about = await page.evaluate(() => ({
      release: game.system.version,
      format: game.settings.get("saga", "format"),
    }));
    return { ...about, seen: await page.evaluate(seen) };
  } finally {
    await browser.close();
    await table.close();
  }
}

const dataDir = await mkdtemp(join(tmpdir(), "saga-saved-world-"));
try {
  const world = { ...(await playOn(dataDir)), stored: await readShelves(dataDir) };
  const file = fileURLToPath(new URL(`${world.release}.json`, FOLDER));
  await writeFile(file, await format(JSON.stringify(world), { parser: "json", printWidth: 120 }));
  console.log(`Saved ${file}`);
} finally {
  await rm(dataDir, { recursive: true, force: true });
}
