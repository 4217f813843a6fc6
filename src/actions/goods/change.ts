import { accountAt, accountOf, storedTally } from "../../data/account.ts";
import { actsOn } from "../../foundry/acting-client.ts";
import { actorAt } from "../../foundry/actors.ts";
import { attempt } from "../../foundry/text.ts";
import { balanceOf, holdingsOf, lineStands } from "../../queries/goods/holdings.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import type { GoodsChange } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { EMPTIED, tallyUpdate } from "./apply.ts";
import { addLines, type Decide, draftOf, mendAccount, type Save, type Writing } from "./lines.ts";

/** Changes an actor's purse and goods, wholly or not at all, and once for each id. Having too little is a refusal. */
export async function changeGoods(uuid: string, id: string, change: GoodsChange, writing?: Writing): Promise<void> {
  if (lineStands(uuid, id)) await mendAccount(uuid);
  const decide: Decide = (actor) => {
    const line = accountOf(actor).lines.get(id);
    if (line?.cancelledFor) throw new Refusal(line.cancelledFor.key, line.cancelledFor.details);
    return !line && (change.dollars || change.items?.length) ? [draftOf(holdingsOf(actor), id, change)] : [];
  };
  await addLines(uuid, decide, writing);
}

/** Makes the opposite of a change, once. A change that was cancelled, or that an import has replaced, is left alone. */
export async function undoGoods(uuid: string, id: string, change: GoodsChange): Promise<void> {
  const line = accountAt(uuid)?.lines.get(id);
  if (!actorAt(uuid) || (line && !line.stands)) return;
  const items = change.items?.map((item, at) => {
    const { itemId = item.itemId, creates } = line?.counts[at] ?? {};
    return { ...item, itemId, by: -item.by, removes: creates };
  });
  await changeGoods(uuid, `${id}-undo`, { dollars: -(change.dollars ?? 0), items });
}

/** To keep an attack to four writes, this update of its missile goes first, and `withShot` then adds the line. */
export function shotFrom(actor: Actor.Implementation, missile: Item.Implementation, card: string): object {
  const { count, spent, includes } = storedTally(actor, missile);
  const tally = { count: count - 1, spent: spent + 1, n: accountOf(actor).last, includes: [...includes, card] };
  return tallyUpdate(actor, { itemId: missile.id ?? "", source: missile._source as Thing, tally });
}

/** Has `save` make a write to an attacker, together with the line for any missile that a card has spent. */
export async function withShot(actor: Actor.Implementation, card: string, save: Save): Promise<void> {
  const itemId = [...actor.items.keys()].find((id) => balanceOf(actor, id)?.tally.includes.includes(card));
  if (!itemId || accountOf(actor).lines.has(card)) return save({});
  const line = { id: card, key: card, counts: [{ itemId, by: -1, spent: 1 }] };
  await attempt(() => addLines(actor.uuid, () => [line], { save }));
}

/** Notes a deletion by hand, or an old spare would create the item again. Its data is kept, so that an undo can. */
export async function noteThrownAway(item: Item.Implementation, options: object, userId: string): Promise<void> {
  const [{ actor }, itemId] = [item, item.id ?? ""];
  if (EMPTIED in options || !actor || !accountOf(actor).counts.has(itemId)) return;
  // The acting client writes the same line, in case this user's link is cut.
  if (userId !== game.userId && !actsOn(actor)) return;
  const spare = { itemId, source: item._source as Thing, tally: { ...storedTally(actor, item), count: 0, spent: 0 } };
  const line = { id: `${itemId}-gone-${accountOf(actor).last}`, counts: [{ itemId, by: 0 }], spares: [spare] };
  await attempt(() => addLines(actor.uuid, () => [line]));
}
