import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { copyFor } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { isSubSkill, linksTo, parentSkillOf } from "../../queries/pool/character.ts";
import {
  identifierOf,
  identifierToKeep,
  requireDistinct,
  requireWithinLimit,
  type Trait,
  traitAt,
  type TraitPath,
} from "../../rules/pool/traits.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** The manifest gives every new token the other game's two bars. */
export function removeBars(actor: Actor.Implementation): void {
  if (!isPoolCharacter(actor)) return;
  actor.updateSource({ prototypeToken: { bar1: { attribute: null }, bar2: { attribute: null } } });
}

function unusedName(taken: readonly Trait[], stem: string): string {
  let name = stem;
  for (let count = 2; traitAt(taken, name); count++) name = `${stem} ${count}`;
  return name;
}

function editAttributes(actor: PoolCharacter, edit: (custom: Trait[]) => Trait[]): Promise<unknown> {
  requireOwner(actor);
  return inTurn(actor, async () =>
    actor.update({ system: { customAttributes: edit(actor.system._source.customAttributes) } }),
  );
}

function editAttribute(actor: PoolCharacter, link: string, edit: (attribute: Trait) => Trait[]): Promise<unknown> {
  return editAttributes(actor, (custom) => custom.flatMap((one) => (one === traitAt(custom, link) ? edit(one) : one)));
}

export function addAttribute(actor: PoolCharacter): Promise<unknown> {
  return editAttributes(actor, (custom) => [
    ...custom,
    { name: unusedName(custom, t("SAGA.Pool.newAttribute")), dice: 1 },
  ]);
}

export function setAttributeDice(actor: PoolCharacter, link: string, dice: number): Promise<unknown> {
  return editAttribute(actor, link, (attribute) => [{ ...attribute, dice }]);
}

export function renameAttribute(actor: PoolCharacter, link: string, name: string): Promise<unknown> {
  return editAttribute(actor, link, (attribute) => {
    const others = actor.system.traits.attributes.filter((other) => identifierOf(other) !== identifierOf(attribute));
    requireDistinct(others, { name });
    return [{ ...attribute, name, identifier: identifierToKeep(attribute, linksTo(actor, "attribute")) }];
  });
}

/** Its skills stay on the sheet. */
export function removeAttribute(actor: PoolCharacter, link: string): Promise<unknown> {
  return editAttribute(actor, link, () => []);
}

/** A new skill under an attribute, or a new sub-skill under a skill. */
export function addTrait(actor: PoolCharacter, { attribute, skill }: TraitPath): Promise<Item.Stored | undefined> {
  const { skills, subSkills } = actor.system.traits;
  const type = skill ? "poolSubSkill" : "poolSkill";
  const name = unusedName(skill ? subSkills : skills, t(`TYPES.Item.${type}`));
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  return Item.implementation.create(
    { name, type, sort, system: { attribute, ...(skill && { skill }) } },
    { parent: actor },
  );
}

/** What hangs from it stays on the sheet. Someone else may have deleted it while this user was being asked. */
export async function removeTrait(item: Item.Implementation): Promise<void> {
  if (item.actor?.items.has(item.id ?? "")) await item.delete();
}

/** A dropped sub-skill brings its skill if that is missing, with as many dice as it needs. */
export async function receiveItem(actor: PoolCharacter, item: Item.Implementation): Promise<unknown> {
  const { traits } = actor.system;
  // It goes last, or a spare weapon would take over the attack button.
  const source = copyFor(actor, item);
  if (!isSubSkill(item) || !item.system.skill || traitAt(traits.skills, item.system.skill)) {
    return actor.createEmbeddedDocuments("Item", [source]);
  }
  const { skill: link, attribute, dice, trait } = item.system;
  const known = await parentSkillOf(item);
  const skill = { name: link, attribute, ...known?.system.trait, dice };
  requireDistinct(traits.skills, skill);
  if (traitAt(traits.attributes, skill.attribute)) requireWithinLimit({ ...traits, skills: [skill] }, trait);
  const parent = known ? copyFor(actor, known) : { name: link, type: "poolSkill" as const, system: { attribute } };
  foundry.utils.setProperty(parent, "system.dice", dice);
  await actor.createEmbeddedDocuments("Item", [parent, source]);
  return notify("info", t("SAGA.Pool.parentAdded", { name: item.name, skill: skill.name }));
}
