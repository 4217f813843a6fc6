import type { Character } from "../../data/actor/character.ts";
import { maeonWind } from "../../data/actor/fighter.ts";
import { disciplinesOf } from "../../data/item/discipline.ts";
import { portraitFor, tokenDefaults } from "../../documents/defaults.ts";
import { createOnce } from "../../platform/create-once.ts";
import type { ProposalMessage } from "../../data/message/proposal.ts";
import { equippablesOf } from "../../data/actor/kit.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { knowsSpell, magicOf } from "../../queries/magic/magic.ts";
import { startingDollars } from "../../settings/starting-money.ts";
import { type Brief, suggestedPlan } from "../../rules/advancement/callings.ts";
import { equippedWith } from "../../rules/advancement/outfit.ts";
import { MAX_NAME_LENGTH, type Plan, type PlanReview, reviewPlan } from "../../rules/advancement/plan.ts";
import { eachAttribute, type Scores } from "../../rules/advancement/scores.ts";
import type { Building } from "../../rules/advancement/building.ts";
import { slotOf } from "../../rules/gear/kit.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { firstPreparation, type SlotContent, spellSlots } from "../../rules/magic/magic.ts";
import { levelOf } from "../../rules/skills/disciplines.ts";
import { type Life, USUAL_SPECIES } from "../../rules/advancement/species.ts";
import { Refusal } from "../../rules/refusal.ts";
import { equipmentAt } from "../../queries/gear/goods.ts";
import { loadCatalog, type WorldCatalog } from "../../queries/advancement/catalog.ts";
import { type NewItem, requireCharacter, requireLegal, revise, type Revision } from "./character.ts";
import { disciplineSource } from "../skills/disciplines.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { propose } from "./proposals.ts";

type WantedPlan = Omit<Plan, "purseDollars"> & Partial<Plan>;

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
  dodgePolicy?: Character["system"]["dodgePolicy"];
}

/** What the GM has put in a blank character's purse, or else the world's starting money, which each gets once. */
export function dollarsToSpend(actor?: Character | null): number {
  const hasHadIt = foundry.utils.getProperty(actor?._source ?? {}, `flags.${SYSTEM_ID}.hadStartingMoney`);
  return actor?.system.purseDollars || (hasHadIt ? 0 : startingDollars());
}

function requireName({ name }: WantedPlan): string {
  const trimmed = typeof name === "string" ? name.trim() : "";
  if (!trimmed || trimmed.length > MAX_NAME_LENGTH) throw new Refusal("SAGA.Refusal.name", { limit: MAX_NAME_LENGTH });
  return trimmed;
}

function requireBlank(actor: Character): void {
  if (requireCharacter(actor).system.advances.length) throw new Refusal("SAGA.Refusal.built", { name: actor.name });
}

/** An item that building gives, with how many of it and the price of one. */
type Gift = Building["items"][number] & { source: Item.CreateData };

function gift(source: Item.CreateData, quantity = 1, priceDollars = 0): Gift {
  return { id: foundry.utils.randomID(), source, quantity, priceDollars };
}

/** The disciplines and spells that the character lacks. A new wizard's are prepared, as far as the slots go. */
function teachings(
  { adventurer: { held }, spells }: PlanReview,
  catalog: WorldCatalog,
  actor?: Character | null,
): { disciplines: Gift[]; learned: Gift[]; slots: SlotContent[] } {
  const wizardLevel = levelOf(held, ["wizard"]);
  const repertoire = levelOf(held, ["sorcerer"]) >= 0 && !spellSlots(wizardLevel).length;
  const learned = catalog.spellItems
    .filter(
      (item) => spells.some(({ identifier }) => identifier === item.system.key) && !(actor && knowsSpell(actor, item)),
    )
    .map((item) => {
      const copy = game.items.fromCompendium(item, { clearFolder: true });
      const system = { identifier: item.system.key, repertoire };
      return { ...gift(foundry.utils.mergeObject(copy, { system })), level: item.system.level };
    });
  const slots = firstPreparation(wizardLevel, learned);
  const known = actor ? disciplinesOf(actor).map(({ key }) => key) : [];
  const disciplines = held
    .filter(({ key }) => !known.includes(key))
    .flatMap(({ key }) => catalog.items.find(({ system }) => system.discipline.key === key) ?? [])
    .map((item) => gift(disciplineSource(item, item.system.discipline.skills.includes("wizard") ? { slots } : {})));
  return { disciplines, learned, slots };
}

function goods({ bought }: PlanReview): Promise<Gift[]> {
  return Promise.all(
    bought.map(async ({ ware, quantity, slot }) => {
      const copy = game.items.fromCompendium(await equipmentAt(ware.id), { clearFolder: true });
      // Only what can be held or worn has a slot.
      const system = { quantity, ...(ware.equipment && { slot: slot ?? "stowed" }) };
      return gift(foundry.utils.mergeObject(copy, { system }), quantity, ware.priceDollars);
    }),
  );
}

/** Stows whatever a character already holds or wears in the way of its new kit. */
function makingRoom(actor: Character, { bought }: PlanReview): NonNullable<Revision["edit"]> {
  const kit = equippedWith(actor.system.kit, bought);
  return equippablesOf(actor).flatMap(({ id, system }) => {
    const slot = slotOf(kit, system.equipment.id);
    return id && slot !== system.slot ? { _id: id, system: { slot } } : [];
  });
}

/** Everything that a plan writes to a character. */
async function workOut(
  wanted: WantedPlan,
  { actor, allow, player, dodgePolicy }: BuildOptions,
): Promise<Required<Omit<Revision, "remove">>> {
  const catalog = await loadCatalog();
  if (actor) requireBlank(actor);
  const plan = { ...wanted, purseDollars: wanted.purseDollars ?? dollarsToSpend(actor) };
  // Read with the plan, so that coin which arrives while the kit is being loaded is kept.
  const heldDollars = actor?.system._source.purseDollars ?? 0;
  if (player || plan.purseDollars !== dollarsToSpend(actor)) requireGM();
  const name = requireName(plan);
  const review = reviewPlan(plan, catalog, maeonWind());
  requireLegal(review.objections, allow);

  const { disciplines, learned, slots } = teachings(review, catalog, actor);
  const gifts = [...disciplines, ...(await goods(review)), ...learned];
  const purseDollars = Math.max(0, review.dollarsLeft);
  const stored = (share: keyof Building["replaced"]): Scores => actor?.system.stored(share) ?? eachAttribute(() => 0);
  const building = {
    replaced: { allocation: stored("allocation"), training: stored("training"), adjustment: stored("adjustment") },
    items: gifts.map(({ id, quantity, priceDollars }) => ({ id, quantity, priceDollars })),
    paidDollars: toCents(plan.purseDollars - purseDollars),
  };
  const { life, training, level } = review.adventurer;
  const system = {
    ...life,
    level: Math.max(level, actor?.system.experience.level ?? 0),
    advances: review.advances.map((advance, index) => ({
      ...advance,
      id: foundry.utils.randomID(),
      building: index ? null : building,
    })),
    attributes: eachAttribute((key) => ({
      allocation: review.allocation[key],
      training: training[key],
      adjustment: 0,
    })),
    packDropped: Boolean(plan.outfit?.packDropped),
    ...(dodgePolicy && { dodgePolicy }),
  };
  const ownership = player ? { [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : null;
  const changes = { name, system, prototypeToken: { name }, ...(ownership && { ownership }) };
  const wizard = actor && learned.length > 0 && magicOf(actor).wizard?.id;
  return {
    changes,
    goods: { dollars: toCents(purseDollars - heldDollars) },
    edit: [...(actor ? makingRoom(actor, review) : []), ...(wizard ? [{ _id: wizard, system: { slots } }] : [])],
    add: gifts.map(({ id, source }, index): NewItem => ({
      ...source,
      _id: id,
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
  };
}

/** It is one write, items and all. */
async function createCharacter(wanted: WantedPlan, options: BuildOptions): Promise<Character> {
  const { id, foe } = options;
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("SAGA.Refusal.cannotCreate");
  const { changes, goods, add: items } = await workOut(wanted, options);
  const name = requireName(wanted);
  if (id && game.actors.has(id)) throw new Refusal("SAGA.Refusal.built", { name });
  const prototypeToken = foe ? tokenDefaults({ icon: "", token: "unlinked" }) : {};
  const source = {
    ...changes,
    system: { ...changes.system, purseDollars: goods.dollars },
    _id: id ?? foundry.utils.randomID(),
    name,
    type: "character",
    img: portraitFor(String(foundry.utils.getProperty(items[0] ?? {}, "system.identifier"))),
    items,
    prototypeToken,
  };
  const created = await createOnce("Actor", source as Actor.CreateData & { _id: string });
  if (!created) throw new Refusal("SAGA.Refusal.notSaved");
  return requireCharacter(created);
}

/** Makes the character of a plan. One that is refused writes nothing. */
export async function buildCharacter(wanted: WantedPlan, options: BuildOptions = {}): Promise<Character> {
  const { actor, id } = options;
  if (!actor) return inTurn(`Actor.${id}`, () => createCharacter(wanted, options));
  await revise(actor, () => workOut(wanted, options));
  return actor;
}

/** A character of any level, with every level's choices made and a kit that does not burden. */
export async function makeNpc(
  brief: Omit<Brief, keyof Life> & Partial<Life>,
  options: BuildOptions = {},
): Promise<Character> {
  requireGM();
  // One that no player owns answers blows by itself.
  const dodgePolicy = options.player ? undefined : "hurt";
  const plan = suggestedPlan({ species: USUAL_SPECIES, sex: "male", age: 20, ...brief }, await loadCatalog());
  return buildCharacter(plan, { dodgePolicy, ...options });
}

/** Sends a plan to the GM, for a player who may not create actors or wants a rule waived. */
export async function proposeCharacter(plan: Plan, actor: Character | null, corrects?: ProposalMessage): Promise<void> {
  if (actor) requireBlank(actor);
  await propose(actor, { name: requireName(plan), plan }, corrects);
}
