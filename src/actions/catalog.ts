import type { Character } from "../data/actor/character.ts";
import { type DisciplineItem, disciplinesOf } from "../data/item/discipline.ts";
import { nameOfKey } from "../data/skills.ts";
import type { Adventurer, Syllabus } from "../rules/advancement/level-up.ts";
import type { Ware } from "../rules/advancement/outfit.ts";
import type { Catalog } from "../rules/advancement/plan.ts";
import { disciplineCatalogue } from "./disciplines.ts";

export interface WorldSyllabus extends Syllabus {
  items: DisciplineItem[];
}

export interface WorldCatalog extends WorldSyllabus, Catalog {
  goods: Map<string, Belonging>;
}

const BELONGINGS = ["weapon", "armor", "shield", "ammunition", "gear"] as const;
type Belonging = { [Type in (typeof BELONGINGS)[number]]: Item.OfType<Type> }[(typeof BELONGINGS)[number]];

function isBelonging(item: unknown): item is Belonging {
  return item instanceof Item && BELONGINGS.some((type) => type === item.type);
}

export async function loadSyllabus(actor?: Character): Promise<WorldSyllabus> {
  const items = await disciplineCatalogue();
  return {
    items,
    disciplines: items.map(({ name, system }) => ({ ...system.discipline, name })),
    skillName: (key) => nameOfKey(key, [...items, ...(actor?.itemTypes.discipline ?? [])]),
  };
}

function wareOf({ uuid, name, system }: Belonging): Ware {
  const equipment = "equipment" in system ? system.equipment : null;
  return {
    id: uuid,
    name,
    equipment,
    priceDollars: "asMade" in system ? system.asMade.price : system.priceDollars,
    encumbranceKg: equipment?.encumbranceKg ?? system.encumbranceKg ?? system.massKg,
    bundle: Math.max(1, system.quantity),
    packed: system.packed,
    ...("minStr" in system && {
      minStr: system.minStr,
      secondsPerShot: system.secondsPerShot,
      takes: system.ammunition,
    }),
    ...("key" in system && { ammunition: system.key }),
  };
}

/** The disciplines and goods that this user may see. */
export async function loadCatalog(): Promise<WorldCatalog> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const found = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = found.flatMap((item) => (isBelonging(item) ? [item] : [])).sort((a, b) => a.name.localeCompare(b.name));
  return {
    ...(await loadSyllabus()),
    wares: items.map(wareOf),
    goods: new Map(items.map((item) => [item.uuid, item])),
  };
}

export function adventurerOf(actor: Character): Adventurer {
  const { system } = actor;
  return {
    life: system.life,
    level: system.chosenLevel,
    untrained: system.untrained,
    training: system.stored("training"),
    held: disciplinesOf(actor).map(({ item, ...discipline }) => ({ ...discipline, name: item.name })),
  };
}
