import { writeFile } from "node:fs/promises";
import { expect, test } from "../support/table.js";
import { Evening } from "./model/evening/evening.js";

/** `STEPS=10000` makes the long run, and `SEED=n` starts from another round. */
const STEPS = Number(process.env.STEPS ?? 160);
const FIRST_SEED = Number(process.env.SEED ?? 1);
const IS_LONG = STEPS >= 1000;

test("nothing is made, lost or stuck in an evening of both games, over held, slow and cut links", async ({ table }) => {
  test.setTimeout(240_000 + STEPS * 2000);
  const evening = await Evening.open(table, ["gm", "ada", "ada", "bram", ...(IS_LONG ? ["assistant"] : [])]);
  const report = () => `${evening.steps} steps, ${evening.cuts} cuts, ${evening.writes} writes`;
  for (let seed = FIRST_SEED; evening.steps < STEPS; seed++) {
    await evening.play(seed, { isCut: seed % (IS_LONG ? 10 : 4) === 0 }).catch(async (error) => {
      await writeFile(
        test.info().outputPath("writes.jsonl"),
        evening.log.map((write) => JSON.stringify(write)).join("\n"),
      );
      throw error;
    });
    if (evening.steps % 200 === 0) console.log(report());
  }
  console.log(report(), `${evening.goods.shotsPaid} shots paid for`, evening.made);
  // A short run is too short for every rare move to go through.
  const expected = evening.list.filter(({ weight }) => IS_LONG || weight > 2).map(({ name }) => name);
  const never = [...expected, "export", "import", "duplicate", "an import overtook a write"].filter(
    (name) => !evening.made[name],
  );
  expect(never, "moves that never went through").toEqual([]);
  // A shot goes unpaid only if its last arrow is given away at that moment, or an import overtakes it.
  expect(evening.goods.shotsPaid).toBeGreaterThan(0.7 * evening.made.shoot);
  expect(evening.cuts).toBeGreaterThan(0);

  // The check can fail: a potion appears from nowhere.
  await evening.seats.of("gm").page.evaluate(async () => {
    await who("Hoard").createEmbeddedDocuments("Item", [{ name: "Potion", type: "gear" }]);
  });
  await expect(evening.check()).rejects.toThrow(/what each actor has/);
});
