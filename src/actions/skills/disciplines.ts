import { gained } from "../../data/actor/advances.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { type DisciplineItem, disciplinesOf, exactLevelIn } from "../../data/item/discipline.ts";
import { knownSkills, nameOfKey } from "../../queries/skills/skills.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { UNTRAINED } from "../../rules/advancement/attributes.ts";
import { componentsOf, levelOf } from "../../rules/skills/disciplines.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireNewDiscipline } from "./acquire.ts";
import { disciplinesOnOffer } from "../../queries/skills/on-offer.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** What to create on an actor. The key is written down, so that renaming the copy changes nothing. */
export function disciplineSource(item: DisciplineItem, level = 0): Item.CreateData {
  const system = {
    ...item.system.toObject(),
    key: item.system.discipline.key,
    level,
    slots: [],
    sustained: null,
    mounts: [],
  };
  return { name: item.name, type: "discipline", img: item.img, system, effects: item.toObject().effects };
}

/** What to create to split a component off `parent`, at the level given. */
function componentSource(
  parent: DisciplineItem,
  key: string,
  level: number,
  offered: readonly DisciplineItem[],
): Item.CreateData {
  const listed = offered.find(({ system }) => system.discipline.key === key);
  if (listed) return disciplineSource(listed, level);
  const skills = parent.system.toObject().skills.filter((skill) => skill.key === key);
  const name = knownSkills([parent]).get(key)?.name ?? nameOfKey(key);
  return { name, type: "discipline", img: parent.img, system: { key, level, skills } };
}

/** The picks of a discipline that was deleted come back with it, and must not count on top of what it inherits. */
function startingLevel(actor: Actor.Implementation, key: string, inherited: number): number {
  return Math.max(Math.min(0, inherited), inherited - gained(actor, key));
}

/** Level zero in a discipline, given as an item or a key. Skills that the actor has already keep their level. */
export function grantDiscipline(actor: Actor.Implementation, discipline: DisciplineItem | string): Promise<void> {
  return inTurn(actor, async () => {
    requireGM();
    requireFighter(actor);
    const item =
      typeof discipline === "string"
        ? (await disciplinesOnOffer()).find(({ system }) => system.discipline.key === discipline)
        : discipline;
    if (!item) throw new Refusal("SAGA.Refusal.noDiscipline", { key: String(discipline) });
    const { key, skills } = item.system.discipline;
    const held = disciplinesOf(actor);
    const novice = held.find((other) => other.key === key && other.level < 0);
    if (novice) return setDisciplineLevel(novice.item, 0);
    requireNewDiscipline(actor, key);
    await actor.createEmbeddedDocuments("Item", [
      disciplineSource(item, startingLevel(actor, key, Math.max(0, levelOf(held, skills)))),
    ]);
  });
}

/** Makes a component, such as `climber` of a mountaineer, a discipline of its own at the level that it has now. */
export function splitOff(actor: Actor.Implementation, key: string): Promise<void> {
  return inTurn(actor, async () => {
    requireOwner(actor);
    requireNewDiscipline(actor, key);
    const parent = disciplinesOf(actor).find((held) => componentsOf(held).includes(key));
    if (!parent) throw new Refusal("SAGA.Refusal.notComponent", { name: nameOfKey(key) });
    const level = startingLevel(actor, key, exactLevelIn(actor, key));
    const source = componentSource(parent.item, key, level, await disciplinesOnOffer());
    await actor.createEmbeddedDocuments("Item", [source]);
  });
}

/** Sets the level in play. What picks have added stays in the character's history. */
export async function setDisciplineLevel(item: DisciplineItem, level: number): Promise<void> {
  requireOwner(item);
  const { system } = item;
  const picked = system.discipline.level - system.level;
  await item.update({ system: { level: requireNumber("level", level, { min: UNTRAINED, max: 1000 }) - picked } });
}
