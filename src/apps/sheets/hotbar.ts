import { actorAt } from "../../platform/actors.ts";
import { attempt } from "../../platform/text.ts";
import { Refusal } from "../../rules/refusal.ts";

type Use<Owned> = (actor: Actor.Implementation, item: Owned, use?: string) => unknown;

const uses = new Map<string, Use<Item.Implementation>>();

/** Says what the macro does that an item of this type makes when it is dragged to the hotbar. */
export function offerOnHotbar<Type extends Item.SubType>(type: Type, use: Use<Item.OfType<Type>>): void {
  uses.set(type, use as Use<Item.Implementation>);
}

/** What a hotbar macro calls. It finds the item by UUID, so a new name does not break it. */
export function useItem(uuid: string, use?: string): Promise<unknown> {
  return attempt(() => {
    const [actorUuid = "", itemId = ""] = uuid.split(".Item.");
    const actor = actorAt(actorUuid);
    const item = actor?.items.get(itemId);
    if (!actor || !item) throw new Refusal("SAGA.Refusal.macroItemGone");
    if (!actor.isOwner) throw new Refusal("SAGA.Refusal.notOwner");
    return uses.get(item.type)?.(actor, item, use);
  });
}

interface Dragged {
  type?: string;
  uuid?: string;
  use?: string;
  useLabel?: string;
}

async function assignMacro(item: Item.Implementation, { use, useLabel }: Dragged, slot: number): Promise<void> {
  const args = [item.uuid, ...(use ? [use] : [])].map((text) => JSON.stringify(text));
  const command = `await game.system.api.actions.useItem(${args.join(", ")});`;
  const macro =
    game.macros.find((other) => other.command === command && other.isAuthor) ??
    (await Macro.implementation.create({ name: useLabel ?? item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Returning false keeps Foundry from making its own macro, which would only open the item's sheet. */
export function onHotbarDrop(dragged: Dragged, slot: number): boolean {
  const [actorUuid = "", itemId = ""] = (dragged.type === "Item" && dragged.uuid?.split(".Item.")) || [];
  const item = actorAt(actorUuid)?.items.get(itemId);
  if (!item || !uses.has(item.type)) return true;
  void assignMacro(item, dragged, slot);
  return false;
}
