import { accountOf, ACCOUNTS } from "../../data/account.ts";
import { unapplied } from "../../queries/goods/holdings.ts";
import { dealsOf } from "../../queries/trade/progress.ts";
import { accountFrom, PURSE } from "../../rules/goods/account.ts";
import { WITHDRAWN } from "../../rules/trade/deal.ts";
import { newItem, tallyUpdate } from "./apply.ts";

/** An actor's data for Export Data, as if its open deals were off. Its account means nothing elsewhere. */
export function exportedData(actor: Actor.Implementation): Actor.CreateData | null {
  const { stored, spares, sealed, last } = accountOf(actor);
  if (!last) return null;
  const open = dealsOf(actor).filter(({ isOpen }) => isOpen);
  const cancels = open.map(({ offer }) => ({ ...offer, id: "", counts: [], cancels: offer.id, reason: WITHDRAWN }));
  const data = actor.toObject();
  const items = new Map<string | null, object>(data.items.map((item) => [item._id, item]));
  for (const balance of unapplied(actor, accountFrom([...stored, ...cancels], [...spares.values()], sealed))) {
    const { itemId, needs } = balance;
    if (needs === "create") items.set(itemId, newItem(actor, balance));
    if (needs === "delete") items.delete(itemId);
    if (needs === "update")
      foundry.utils.mergeObject(itemId === PURSE ? data : items.get(itemId)!, tallyUpdate(actor, balance));
  }
  foundry.utils.setProperty(data, ACCOUNTS, null);
  return { ...data, items: [...items.values()] } as Actor.CreateData;
}
