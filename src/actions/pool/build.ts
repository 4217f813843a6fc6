import { attributeLabel, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { copyFor } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { requireWithinLimit, sameName, type Trait, traitNamed } from "../../rules/pool/traits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { relink } from "./skill-tree.ts";

function unusedName(taken: readonly { name: string }[], stem: string): string {
  let name = stem;
  for (let count = 2; traitNamed(taken, name); count++) name = `${stem} ${count}`;
  return name;
}

function editAttributes(actor: PoolCharacter, edit: (custom: Trait[]) => Trait[]): Promise<unknown> {
  requireOwner(actor);
  return inTurn(actor, async () =>
    actor.update({ system: { customAttributes: edit(actor.system._source.customAttributes) } }),
  );
}

export function addAttribute(actor: PoolCharacter): Promise<unknown> {
  return editAttributes(actor, (custom) => [
    ...custom,
    { name: unusedName(custom, t("SAGA.Pool.newAttribute")), dice: 1 },
  ]);
}

export function setAttributeDice(actor: PoolCharacter, name: string, dice: number): Promise<unknown> {
  return editAttributes(actor, (custom) => custom.map((one) => (one.name === name ? { name, dice } : one)));
}

export async function renameAttribute(actor: PoolCharacter, from: string, to: string): Promise<void> {
  await editAttributes(actor, (custom) => {
    const others = actor.system.traits.attributes.filter(({ name }) => name !== from);
    if (others.some(({ name }) => sameName(name, to) || sameName(attributeLabel(name), to))) {
      throw new Refusal("SAGA.Pool.Refusal.nameTaken", { name: to });
    }
    return custom.map((one) => (one.name === from ? { ...one, name: to } : one));
  });
  await relink(actor, actor.items.contents, "attribute", from, to);
}

/** Its skills stay on the sheet. */
export function removeAttribute(actor: PoolCharacter, name: string): Promise<unknown> {
  return editAttributes(actor, (custom) => custom.filter((one) => one.name !== name));
}

/** A new skill under an attribute, or a new sub-skill under a skill. */
export function addTrait(actor: PoolCharacter, attribute: string, skill?: string): Promise<Item.Stored | undefined> {
  const type = skill ? "poolSubSkill" : "poolSkill";
  const name = unusedName(actor.itemTypes[type], t(`TYPES.Item.${type}`));
  const system = { attribute, ...(skill && { skill }) };
  return Item.implementation.create({ name, type, system }, { parent: actor });
}

/** A dropped sub-skill brings its skill if that is missing, with as many dice as it needs. */
export async function receiveItem(actor: PoolCharacter, item: Item.Implementation): Promise<void> {
  const { traits } = actor.system;
  // It goes last, or a spare weapon would take over the attack button.
  const source = copyFor(actor, item);
  if (isSubSkill(item) && item.system.skill && !traitNamed(traits.skills, item.system.skill)) {
    const { skill: name, attribute, dice } = item.system;
    const skills = [...traits.skills, { name, attribute, dice }];
    if (traitNamed(traits.attributes, attribute)) {
      requireWithinLimit({ ...traits, skills }, { name: item.name, dice, skill: name }, attributeLabel);
    }
    const parent = { name, type: "poolSkill", system: { attribute, dice } } as const;
    await actor.createEmbeddedDocuments("Item", [parent, source]);
    notify("info", t("SAGA.Pool.parentAdded", { name: item.name, skill: name }));
  } else await actor.createEmbeddedDocuments("Item", [source]);
}

function isSubSkill(item: Item.Implementation): item is Item.OfType<"poolSubSkill"> {
  return item.type === "poolSubSkill";
}
