import { accountOf, ACCOUNTS } from "../../data/account.ts";
import { purseOf, quantityOf } from "../../data/actor/stash.ts";
import { deleting } from "../../platform/deletion.ts";
import { holdingsOf } from "../../queries/goods/holdings.ts";
import { changeGoods } from "../goods/change.ts";
import { makeDeals } from "../trade/deals.ts";
import { expectPresent, expectSame, type Step, steps } from "./step.ts";

const { expandObject, getProperty } = foundry.utils;

/** An account adds its new lines and drops its old ones in the same write. */
async function checkDeletion(actor: Actor.Implementation): Promise<void> {
  const write = (keys: object): Promise<unknown> =>
    actor.update(expandObject({ "flags.saga.keys": keys }), { diff: false });
  await write({ a: 1, b: 1 });
  await write({ ...deleting(["a"]), c: 1 });
  expectSame(
    "Object.keys(flags.saga.keys)",
    Object.keys(Object(getProperty(actor._source, "flags.saga.keys"))).sort(),
    ["b", "c"],
  );
}

/** An import must seal the account, or its lines would be counted on top of the file. */
async function checkImport(actor: Actor.Implementation): Promise<void> {
  const file = actor.toObject();
  await changeGoods(actor.uuid, "change", { dollars: 1 });
  await actor.importFromJSON(JSON.stringify(file));
  expectSame("purseDollars, sealed", [holdingsOf(actor).dollars, accountOf(actor).sealed > 0], [4, true]);
}

export function tradeSteps(): Step[] {
  return steps({
    async trade(scratch) {
      const items = [{ name: scratch.name, type: "gear", system: { quantity: 3 } }];
      const token = await scratch.token(await scratch.actor("creature", { items, system: { purseDollars: 5 } }));
      const [other, stash] = [expectPresent("token.actor", token.actor), await scratch.actor("stash")];
      for (const actor of [other, stash]) await checkDeletion(actor);
      // A duplicate's account starts from null.
      await stash.update(expandObject({ [ACCOUNTS]: null }));
      const held = (): number[][] => [other, stash].map((actor) => [purseOf(actor), ...actor.items.map(quantityOf)]);
      const itemId = other.items.contents[0]?.id ?? "";
      const take = (dollars: number, quantity: number): Promise<unknown> => {
        const lots = [{ itemId, name: scratch.name, quantity }];
        return makeDeals(stash, () => [{ kind: "transfer", other, takes: { dollars, lots }, quiet: true }]);
      };
      await take(4, 2);
      expectSame("purseDollars, quantity", held(), [
        [1, 1],
        [4, 2],
      ]);
      await take(0, 1);
      // An undo brings back, under its old id, an item that the token had inherited and lost.
      const back = stash.items.map(({ id, name }) => ({ itemId: id ?? "", name, quantity: 2, backTo: itemId }));
      await makeDeals(stash, () => [{ kind: "transfer", other, gives: { dollars: 0, lots: back }, quiet: true }]);
      expectSame("purseDollars, quantity", held(), [
        [1, 2],
        [4, 1],
      ]);
      await checkImport(stash);
    },
  });
}
