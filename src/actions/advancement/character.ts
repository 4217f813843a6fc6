import { type Character, isCharacter } from "../../data/actor/character.ts";
import { t } from "../../foundry/text.ts";
import type { Objection } from "../../rules/advancement/objection.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM, requireOwner } from "../permission.ts";

export function requireCharacter(actor: Actor.Implementation | null | undefined): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Refusal.notCharacter");
  requireOwner(actor);
  return actor;
}

export function worded({ key, details }: Objection): string {
  return t(`SAGA.Objection.${key}`, details);
}

/** Only the GM can let a broken rule pass. */
export function requireLegal(objections: readonly Objection[], allow = false): void {
  if (!objections.length) return;
  if (!allow) throw new Refusal("SAGA.Refusal.illegal", { reasons: objections.map(worded).join(" ") });
  requireGM();
}

/** Foundry has no transactions, so the new items are taken back if the change that they belong to fails. */
export async function saveCharacter(
  actor: Character,
  changes: Actor.UpdateData,
  items: Item.CreateData[] = [],
): Promise<void> {
  const created = items.length ? ((await actor.createEmbeddedDocuments("Item", items)) ?? []) : [];
  try {
    // Sent whole, so that the history and the training that it explains can never come from different clients.
    const saved = created.length === items.length && (await actor.update(changes, { diff: false }));
    if (!saved) throw new Refusal("SAGA.Refusal.notSaved");
  } catch (error) {
    const ids = created.flatMap(({ id }) => id ?? []);
    if (ids.length) await actor.deleteEmbeddedDocuments("Item", ids);
    throw error;
  }
}
