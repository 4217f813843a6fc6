import { type Character, isCharacter } from "../data/actor/character.ts";
import { readWare } from "../data/item/wares.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { signed, t } from "../platform/text.ts";
import { equipped, type Slot, slotOf, slotsFor } from "../rules/character/kit.ts";
import { type Order, versionOf } from "../rules/equipment/version.ts";
import { type Figures, pieceOf, toCents, totalsOf, type Ware } from "../rules/equipment/ware.ts";
import type { Entry } from "../rules/record/record.ts";
import { Refusal } from "../rules/refusal.ts";
import { requireOwner } from "./permission.ts";
import { enter, freshEntry, type Ledger } from "./record.ts";

const RECORD = `flags.${SYSTEM_ID}.purchases`;

/** An item's data, ready to be created, with what the rules make of it. */
export interface Goods {
  source: Item.CreateData;
  ware: Ware;
}

function nameOf(normal: string, { bonus, thicknessPercent, coverPercent, massKg }: Partial<Figures>): string {
  const notes = [
    thicknessPercent && t("SAGA.Equipment.named.light", { percent: thicknessPercent }),
    coverPercent && t("SAGA.Equipment.named.partial", { percent: coverPercent }),
    massKg && t("SAGA.Equipment.named.blade", { grams: massKg * 1000 }),
  ].filter(Boolean);
  const name = bonus ? `${normal} ${signed(bonus)}` : normal;
  return notes.length ? `${name} (${notes.join(", ")})` : name;
}

/** A figure that is no longer the shipped one loses its tag. Null does it, since an update merges objects. */
export function withoutTags(figures: object): object {
  return { ...figures, evidence: Object.fromEntries(Object.keys(figures).map((name) => [name, null])) };
}

export async function equipmentAt(uuid: string): Promise<Item.Implementation> {
  const item = await fromUuid(uuid);
  if (!(item instanceof Item)) throw new Refusal("SAGA.Equipment.gone");
  return item;
}

export function madeToOrder(item: Item.Implementation, order: Order = {}): Goods {
  const normal = readWare(item.toObject());
  if (!normal) throw new Refusal("SAGA.Equipment.notEquipment", { name: item.name });
  const changes = versionOf({ ...normal, uuid: item.uuid, name: item.name }, order);
  const name = nameOf(item.name, changes);
  const source = foundry.utils.mergeObject(game.items.fromCompendium(item), { name, system: withoutTags(changes) });
  return { source, ware: { uuid: item.uuid, name, kind: normal.kind, figures: { ...normal.figures, ...changes } } };
}

/** New equipment goes into use only where it displaces nothing. */
function freeSlot({ system: { kit } }: Character, ware: Ware): Slot {
  const piece = pieceOf(ware);
  if (!piece) return "stowed";
  const after = equipped(kit, piece);
  const undisturbed = [kit.main, kit.off, kit.armor].every(
    (held) => !held || slotOf(after, held.id) === slotOf(kit, held.id),
  );
  return undisturbed ? slotsFor(piece)[0] : "stowed";
}

function sourceFor(buyer: Character, { source, ware }: Goods): Item.CreateData {
  return foundry.utils.mergeObject(
    source,
    { system: pieceOf(ware) ? { slot: freeSlot(buyer, ware) } : {} },
    { inplace: false },
  );
}

function requireCharacter(actor: Actor.Implementation): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Equipment.notCharacter");
  requireOwner(actor);
  return actor;
}

/** Adds equipment without payment, as dragging it to the sheet does. */
export async function give(actor: Actor.Implementation, uuid: string, order?: Order): Promise<Ware> {
  const character = requireCharacter(actor);
  const goods = madeToOrder(await equipmentAt(uuid), order);
  const [created] = await character.createEmbeddedDocuments("Item", [sourceFor(character, goods)]);
  if (!created) throw new Refusal("SAGA.Refusal.notSaved");
  return goods.ware;
}

/**
 * The item, the purse and the record of purchases go out in one update, so neither lands without the other. If
 * another client's purchase overwrites the purse, the record shows it: this one is paid again, or else given back.
 */
export async function buy(actor: Actor.Implementation, uuid: string, order?: Order): Promise<Ware> {
  const buyer = requireCharacter(actor);
  if (buyer.isToken) throw new Refusal("SAGA.Equipment.unlinked");
  const goods = madeToOrder(await equipmentAt(uuid), order);
  const { dollars } = totalsOf(goods.ware);
  const heading = freshEntry();
  let delivered = false;

  const ledger: Ledger<number, number> = {
    read: () => ({
      state: buyer._source.system.purseDollars,
      record: (foundry.utils.getProperty(buyer, RECORD) as Entry<number>[] | undefined) ?? [],
    }),
    update: ({ state, record }) => ({
      system: { purseDollars: state },
      ...foundry.utils.expandObject({ [RECORD]: record }),
      ...(!delivered && { items: [{ ...sourceFor(buyer, goods), _id: heading.id }] }),
    }),
  };
  await enter(buyer, ledger, {
    ...heading,
    apply({ state: purse }) {
      delivered ||= buyer.items.has(heading.id);
      if (toCents(purse) >= dollars) return { state: toCents(purse - dollars), change: dollars };
      void buyer.items.get(heading.id)?.delete();
      throw new Refusal("SAGA.Equipment.tooDear", { name: goods.ware.name, dollars, purse });
    },
  });
  delivered = true;
  return goods.ware;
}
