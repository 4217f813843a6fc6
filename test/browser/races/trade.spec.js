import { expect, test } from "../support/table.js";
import { KINDS, Market } from "./model/trade/market.js";

test.describe.configure({ retries: 0 });

/** `TRADES=10000` makes the long run, and `SEED=n` starts from another round. */
const TRADES = Number(process.env.TRADES ?? 120);
const FIRST_SEED = Number(process.env.SEED ?? 1);
const ROUNDS_A_CUT = TRADES > 1000 ? 20 : 3;

test("nothing is made or lost, whoever trades at once over held, slow and cut links", async ({ table }) => {
  test.setTimeout(240_000 + TRADES * 500);
  const market = await Market.open(table);
  for (let seed = FIRST_SEED; market.steps < TRADES; seed++) {
    await market.play(seed, { isCut: seed % ROUNDS_A_CUT === 0 });
    if (market.steps % 200 === 0) console.log(`${market.steps} steps, ${market.cuts} cuts, ${market.writes} writes`);
  }
  const { steps, cuts, writes, outcomes } = market;
  console.log(`${steps} steps, ${cuts} cuts, ${writes} writes`, outcomes);
  expect(
    KINDS.filter((kind) => !outcomes[`${kind} made`]),
    "kinds of step that never went through",
  ).toEqual([]);
  expect(cuts).toBeGreaterThan(0);

  // The check can fail: a potion appears from nowhere.
  await market.seats.of("gm").page.evaluate(async () => {
    await game.actors.getName("Hoard").createEmbeddedDocuments("Item", [{ name: "Potion", type: "gear" }]);
  });
  await expect(market.check()).rejects.toThrow(/the world's totals/);
});
