import type { Character } from "../../data/actor/character.ts";
import { maeonWind } from "../../data/actor/fighter.ts";
import { disciplinesOf } from "../../data/item/discipline.ts";
import { tokenDefaults } from "../../documents/defaults.ts";
import { postMessage } from "../../platform/chat.ts";
import { startingDollars } from "../../settings/starting-money.ts";
import { type Brief, suggestedPlan } from "../../rules/advancement/callings.ts";
import { MAX_NAME_LENGTH, type Plan, type PlanReview, reviewPlan } from "../../rules/advancement/plan.ts";
import { eachAttribute } from "../../rules/advancement/scores.ts";
import { Refusal } from "../../rules/refusal.ts";
import { equipmentAt } from "../../queries/gear/goods.ts";
import { loadCatalog, type WorldCatalog } from "../../queries/advancement/catalog.ts";
import { requireCharacter, requireLegal, saveCharacter } from "./character.ts";
import { disciplineSource } from "../skills/disciplines.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { giveStartingSpells } from "../magic/starting-spells.ts";

export interface BuildOptions {
  /** A blank character to fill in. Without one, a new actor is created. */
  actor?: Character | null;
  /** For the GM: build it although it breaks a rule. */
  allow?: boolean;
  /** For the GM: the id of the user who is to own it. */
  player?: string | null;
  /** The id for a new actor. */
  id?: string | null;
  /** A foe's tokens are hostile and unlinked. */
  foe?: boolean;
}

/** What the GM has put in a blank character's purse, or else the world's starting money. */
export function dollarsToSpend(actor?: Character | null): number {
  return actor?.system.purseDollars || startingDollars();
}

function requireName({ name }: Plan): string {
  const trimmed = typeof name === "string" ? name.trim() : "";
  if (!trimmed || trimmed.length > MAX_NAME_LENGTH) throw new Refusal("SAGA.Refusal.name", { limit: MAX_NAME_LENGTH });
  return trimmed;
}

function requireBlank(actor: Character): void {
  if (requireCharacter(actor).system.advances.length) throw new Refusal("SAGA.Refusal.built", { name: actor.name });
}

async function itemsFor(
  { adventurer, bought }: PlanReview,
  catalog: WorldCatalog,
  actor?: Character | null,
): Promise<Item.CreateData[]> {
  const held = actor ? disciplinesOf(actor).map(({ key }) => key) : [];
  const disciplines = adventurer.held
    .filter(({ key }) => !held.includes(key))
    .flatMap(({ key }) => catalog.items.find(({ system }) => system.discipline.key === key) ?? [])
    .map((item) => disciplineSource(item));
  const goods = bought.map(async ({ ware, quantity, slot }) => {
    const copy = game.items.fromCompendium(await equipmentAt(ware.id), { clearFolder: true });
    // Only what can be held or worn has a slot.
    return foundry.utils.mergeObject(copy, { system: { quantity, ...(ware.equipment && { slot: slot ?? "stowed" }) } });
  });
  const items = [...disciplines, ...(await Promise.all(goods))];
  return items.map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
}

/** It takes the picture of its first discipline. */
async function createCharacter(
  data: Actor.CreateData,
  items: Item.CreateData[],
  { id, foe }: BuildOptions,
): Promise<Character> {
  const prototypeToken = foe ? tokenDefaults({ icon: "", token: "unlinked" }) : {};
  const source = { ...data, _id: id, img: items[0]?.img ?? undefined, items, prototypeToken };
  const created = await Actor.implementation.create(source, { keepId: Boolean(id) });
  if (!created) throw new Refusal("SAGA.Refusal.notSaved");
  return requireCharacter(created);
}

/** Makes the character of a plan. One that is refused writes nothing. */
export function buildCharacter(
  wanted: Omit<Plan, "purseDollars"> & Partial<Plan>,
  options: BuildOptions = {},
): Promise<Character> {
  const { actor, allow, player, id } = options;
  return inTurn(actor ?? { uuid: `Actor.${id}` }, async () => {
    const catalog = await loadCatalog();
    if (actor) requireBlank(actor);
    else if (!game.user.can("ACTOR_CREATE")) throw new Refusal("SAGA.Refusal.cannotCreate");
    const plan = { ...wanted, purseDollars: wanted.purseDollars ?? dollarsToSpend(actor) };
    if (player || plan.purseDollars !== dollarsToSpend(actor)) requireGM();
    const name = requireName(plan);
    if (id && game.actors.has(id)) throw new Refusal("SAGA.Refusal.built", { name });
    const review = reviewPlan(plan, catalog, maeonWind());
    requireLegal(review.objections, allow);

    const { adventurer, allocation, advances, dollarsLeft } = review;
    const { life, training, level } = adventurer;
    const system = {
      ...life,
      level: Math.max(level, actor?.system.standing.level ?? 0),
      advances,
      attributes: eachAttribute((key) => ({ allocation: allocation[key], training: training[key], adjustment: 0 })),
      purseDollars: Math.max(0, dollarsLeft),
      packDropped: Boolean(plan.outfit?.packDropped),
    };
    const items = await itemsFor(review, catalog, actor);
    const owned = player ? { ownership: { [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } } : {};
    if (actor) await saveCharacter(actor, { name, system, prototypeToken: { name }, ...owned }, items);
    const built = actor ?? (await createCharacter({ name, type: "character", system, ...owned }, items, options));
    // Last, because what may be learned depends on the intelligence and the disciplines just saved.
    const spells = catalog.spellItems.filter((item) => review.spells.some((spell) => spell.name === item.name));
    await giveStartingSpells(built, spells);
    return built;
  });
}

/** A character of any level, with every level's choices made and a kit that does not burden. */
export async function makeNpc(brief: Brief, options: BuildOptions = {}): Promise<Character> {
  requireGM();
  return buildCharacter(suggestedPlan(brief, await loadCatalog()), options);
}

/** Sends a plan to the GM, for a player who may not create actors or wants a rule waived. */
export async function proposeCharacter(plan: Plan, actor?: Character | null): Promise<void> {
  if (actor) requireBlank(actor);
  const system = { name: requireName(plan), actor: actor?.uuid ?? null, plan };
  await postMessage({ type: "proposal", system }, "gm");
}
