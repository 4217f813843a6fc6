import { readFile } from "node:fs/promises";
import { expect, test } from "../support/table.js";
import { offeredNames } from "./offered-names.js";
import { systemDir } from "./sample.js";

test.use({ systemDir });

/** The code spans in the first column of each table. A path stands for its prefixes too. */
async function listedNames() {
  const page = await readFile(new URL("../../../docs/foundry-api.md", import.meta.url), "utf8");
  const cells = page.match(/^\|[^|]*/gm).join();
  const names = [...cells.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
  const prefixes = names.flatMap((name) => [...name.matchAll(/[.#]/g)].map(({ index }) => name.slice(0, index)));
  return new Set([...names, ...prefixes]);
}

test("the practice table offers no name that the docs do not list @both", async ({ table }) => {
  const gm = await table.join("gm");
  // These two are the tests' own.
  await gm.evaluate(() => delete globalThis.who && delete globalThis.tokenNamed);
  const listed = await listedNames();
  const unlisted = async () =>
    (await gm.evaluate(offeredNames))
      .filter((spellings) => !spellings.some((name) => listed.has(name)))
      .map(([name]) => name);
  expect(await unlisted()).toEqual([]);

  await gm.evaluate(() => {
    foundry.utils.madeUp = () => {};
    Actor.prototype.madeUp = () => {};
  });
  expect((await unlisted()).sort()).toEqual(["Actor#madeUp", "foundry.utils.madeUp"]);
});
