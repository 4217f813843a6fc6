// Each step writes only where it finds what it expects, so it is safe to repeat and leaves a later edit alone.
import { accountAt } from "../../data/account.ts";
import { isParty } from "../../data/actor/party.ts";
import { purseOf } from "../../data/actor/stash.ts";
import { actorAt } from "../../foundry/actors.ts";
import type { Edit, Toll, WagesPaid } from "../../rules/party/toll.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Step } from "../intents.ts";
import { inTurn } from "../queue.ts";

function edit({ uuid, itemId, path, before, after }: Edit): unknown {
  const actor = actorAt(uuid);
  const holder = itemId ? actor?.items.get(itemId) : actor;
  const isDue = holder && JSON.stringify(foundry.utils.getProperty(holder._source, path)) === JSON.stringify(before);
  return isDue && holder.update(foundry.utils.expandObject({ [path]: after }));
}

function markPaid({ party: uuid, actor, before, after }: WagesPaid): Promise<unknown> {
  return inTurn(uuid, async () => {
    const party = actorAt(uuid);
    const hirelings = isParty(party) ? party.system.hirelings.map((one) => ({ ...one })) : [];
    const hireling = hirelings.find((one) => one.actor === actor && one.paidUntil === before);
    if (!hireling || before === after) return;
    hireling.paidUntil = after;
    await party?.update({ system: { hirelings } });
  });
}

export function upkeepSteps({ edits = [], wages = [] }: Toll): Step[] {
  return [...wages.map((paid) => () => markPaid(paid)), ...edits.map((change) => () => edit(change))];
}

const reversed = <Change extends Edit | WagesPaid>(change: Change): Change => ({
  ...change,
  before: change.after,
  after: change.before,
});

export function undoUpkeepSteps(toll: Toll): Step[] {
  return upkeepSteps({ ...toll, edits: toll.edits?.map(reversed), wages: toll.wages?.map(reversed) });
}

/** Time cannot be undone once a hireling has spent what it paid them. */
export function requireWagesUnspent({ paid }: Toll): void {
  for (const { uuid, dollars, sealed = 0 } of paid) {
    const actor = actorAt(uuid);
    if (actor && accountAt(uuid)?.sealed === sealed && purseOf(actor) < -dollars)
      throw new Refusal("SAGA.Road.wagesSpent", { name: actor.name, dollars: -dollars });
  }
}
