import { attributeLabel, isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { notify } from "../../foundry/text.ts";
import { requireWithinLimit, sameName, traitNamed } from "../../rules/pool/traits.ts";
import { Refusal } from "../../rules/refusal.ts";

type Link = "attribute" | "skill" | "subSkill";
type Draft = Record<"name" | "skill", string> & { dice: number };

/** Known only to the client that renames, which is the one to carry the new name to what hangs from it. */
const formerNames = new Map<string, string>();

function linkOf({ type }: Item.Implementation): "skill" | "subSkill" | undefined {
  if (type === "poolSkill") return "skill";
  return type === "poolSubSkill" ? "subSkill" : undefined;
}

export function textOf(item: Item.Implementation, link: Link): string {
  return String(foundry.utils.getProperty(item._source, `system.${link}`) ?? "");
}

function draftOf(item: Item.Implementation, changes: object): Draft {
  const { getProperty } = foundry.utils;
  const value = (path: string): unknown => getProperty(changes, path) ?? getProperty(item._source, path);
  return {
    name: String(value("name")),
    skill: String(value("system.skill") ?? ""),
    dice: Number(value("system.dice")),
  };
}

/** `changes` is null for a new item. */
function requireFit(actor: PoolCharacter, item: Item.Implementation, changes: object | null): void {
  const [before, after] = [changes && draftOf(item, {}), draftOf(item, changes ?? {})];
  const isRelinked = !before || !sameName(before.skill, after.skill);
  const siblings = actor.items.filter(
    (other) => other !== item && other.type === item.type && sameName(textOf(other, "skill"), after.skill),
  );
  if ((isRelinked || before.name !== after.name) && traitNamed(siblings, after.name)) {
    throw new Refusal("SAGA.Pool.Refusal.nameTaken", { name: after.name });
  }
  const { traits } = actor.system;
  // A sub-skill may arrive in the same batch as its skill, and one that is held back may be lowered or moved.
  const isChecked = before ? after.dice > before.dice : traitNamed(traits.skills, after.skill);
  if (item.type === "poolSubSkill" && isChecked) requireWithinLimit(traits, after, attributeLabel);
}

/** Guards every write to a skill or sub-skill, whether from a sheet, a drop or a macro. False cancels it. */
export function admitTrait(item: Item.Implementation, changes: object | null): boolean {
  const { actor } = item;
  if (!isPoolCharacter(actor) || !linkOf(item)) return true;
  try {
    requireFit(actor, item, changes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
    return false;
  }
  if (changes && "name" in changes) formerNames.set(item.uuid, item.name);
  return true;
}

/** Points those items that named `from` at `to`. */
export async function relink(
  actor: PoolCharacter,
  items: Item.Implementation[],
  link: Link,
  from: string,
  to: string,
): Promise<void> {
  const updates = items
    .filter((item) => sameName(textOf(item, link), from))
    .map(({ id }) => ({ _id: id, system: { [link]: to } }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
}

export async function followRenaming(item: Item.Implementation): Promise<void> {
  const [{ actor, name }, link, former] = [item, linkOf(item), formerNames.get(item.uuid)];
  formerNames.delete(item.uuid);
  if (!isPoolCharacter(actor) || !link || !former || former === name) return;
  const kin = actor.items.filter(
    (other) => link === "skill" || sameName(textOf(other, "skill"), textOf(item, "skill")),
  );
  await relink(actor, kin, link, former, name);
  for (const use of ["dodgeSkill", "bareSkill"] as const) {
    if (link === "skill" && sameName(actor.system[use], former)) await actor.update({ system: { [use]: name } });
  }
}
