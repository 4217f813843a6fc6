import { isGoods } from "../data/actor/stash.ts";
import { t } from "../foundry/text.ts";
import { changeGoods } from "./goods/change.ts";
import { inTurn } from "./queue.ts";

/** Where the tag of a shipped figure is kept. A group of figures, such as `hp`, shares one. */
export function evidencePath(path: string): string {
  return `system.evidence.${path.split(".")[1]}`;
}

/** Sends one field and no other, so a sheet never saves what an effect added or undoes another user's edit. */
export function saveField(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  value: unknown,
): Promise<void> {
  const { getProperty, setProperty } = foundry.utils;
  const isCount = path === "system.quantity" && document instanceof Item && isGoods(document);
  const holder = isCount && !document.pack && document.actor;
  // In turn, or a box ticked and unticked on a slow link would seem unchanged the second time, and stay ticked.
  return inTurn(document, async () => {
    const before = getProperty(document._source, path);
    if (before === value) return;
    if (holder) {
      const change = { itemId: document.id ?? "", by: Number(value) - Number(before) };
      return changeGoods(holder.uuid, foundry.utils.randomID(), { items: [change] });
    }
    const changes = {};
    setProperty(changes, path, value);
    // A figure that the group has changed is no longer the book's.
    if (getProperty(document._source, evidencePath(path))) setProperty(changes, evidencePath(path), null);
    await document.update(changes);
  });
}

export function addBlankItem(
  actor: Actor.Implementation,
  type: Item.SubType,
): Promise<Item.Implementation | undefined> {
  return Item.implementation.create({ name: t(`TYPES.Item.${type}`), type }, { parent: actor });
}

/** Someone else may have deleted it while this user was being asked. */
export async function deleteIfThere(document: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  if (await fromUuid(document.uuid)) await document.delete();
}
