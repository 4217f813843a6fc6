import { purseOf, quantityOf } from "../../data/actor/stash.ts";
import { strike } from "../trade/deals.ts";
import { expectPresent, expectSame, type Step, steps } from "./step.ts";

const { expandObject, getProperty } = foundry.utils;

/** Of two rival entries in a book the first counts, so keys must stay in the order in which they were written. */
async function checkKeyOrder(actor: Actor.Implementation): Promise<void> {
  for (const key of ["m", "z", "a"]) await actor.update(expandObject({ [`flags.saga.order.${key}`]: key }));
  expectSame("Object.keys(flags.saga.order)", Object.keys(Object(getProperty(actor._source, "flags.saga.order"))), [
    "m",
    "z",
    "a",
  ]);
}

export function tradeSteps(): Step[] {
  return steps({
    async trade(scratch) {
      const items = [{ name: scratch.name, type: "gear", system: { quantity: 3 } }];
      const token = await scratch.token(await scratch.actor("creature", { items, system: { purseDollars: 5 } }));
      const [other, stash] = [expectPresent("token.actor", token.actor), await scratch.actor("stash")];
      for (const actor of [other, stash]) await checkKeyOrder(actor);
      const lots = other.items.map(({ id, name }) => ({ itemId: id ?? "", name, quantity: 2 }));
      await strike(stash, () => [{ kind: "transfer", other, takes: { dollars: 4, lots }, quiet: true }]);
      const held = [other, stash].map((actor) => [purseOf(actor), ...actor.items.map(quantityOf)]);
      expectSame("purseDollars, quantity", held, [
        [1, 1],
        [4, 2],
      ]);
    },
  });
}
