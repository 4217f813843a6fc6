import { accountOf } from "../../data/account.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import { lineStands } from "../../queries/goods/holdings.ts";
import { characterAt } from "../../queries/advancement/history.ts";
import { worded } from "../../queries/advancement/wording.ts";
import type { Attribute } from "../../rules/advancement/attributes.ts";
import { type Advance, advanceKey } from "../../rules/advancement/history.ts";
import type { Objection } from "../../rules/advancement/objection.ts";
import type { Line } from "../../rules/goods/account.ts";
import type { GoodsChange } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { changeGoods, undoGoods } from "../goods/change.ts";
import { defineIntent, type Step } from "../intents.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";

export function requireCharacter(actor: Actor.Implementation | null | undefined): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Refusal.notCharacter");
  requireOwner(actor);
  return actor;
}

/** Only the GM can let a broken rule pass. */
export function requireLegal(objections: readonly Objection[], allow = false): void {
  if (!objections.length) return;
  if (!allow) throw new Refusal("SAGA.Refusal.illegal", { reasons: objections.map(worded).join(" ") });
  requireGM();
}

/** Sent whole, so that the history and the training that it explains can never come from different clients. */
export async function saveCharacter(actor: Character, changes: Actor.UpdateData): Promise<void> {
  if (!(await actor.update(changes, { diff: false }))) throw new Refusal("SAGA.Refusal.notSaved");
}

export type NewItem = Item.CreateData & { _id: string };

type Shares = Record<"allocation" | "training" | "adjustment", number>;

/** A change to a character's history, and what it does to the character's items. */
export interface Revision {
  changes: { system: { advances: Advance[]; attributes?: Record<Attribute, Partial<Shares>> }; flags?: object };
  goods?: GoodsChange;
  remove?: string[];
  edit?: (Item.UpdateData & { _id: string })[];
  add?: NewItem[];
}

/** `from` is what the revision was worked out from: the latest advance, and the latest write to the account. */
type Noted = Revision & { actor: string; from: { advance: string; account: number } };

/** Two owners who undo at once name the same change of goods, which counts once. Two who build name different ones. */
function changeId({ from, changes }: Noted): string {
  return `level-${from.advance}-${from.account}-${advanceKey(changes.system.advances.at(-1))}`;
}

function stepsOf(noted: Noted): Step[] {
  const { actor: uuid, from, changes, goods = {}, remove = [], edit = [], add = [] } = noted;
  const { advances } = changes.system;
  const to = advanceKey(advances.at(-1));
  const latest = (actor: Character): string => advanceKey(actor.system.advances.at(-1));

  const whileUnsaved =
    (write: (actor: Character) => Promise<void>): Step =>
    () => {
      const actor = characterAt(uuid);
      if (!actor || (latest(actor) === to && to !== from.advance)) return;
      if (latest(actor) !== from.advance) throw new Refusal("SAGA.Refusal.changed", { name: actor.name });
      return write(actor);
    };

  /** Of two builds that are paid for at once, the second to arrive is refused. */
  const pay = (actor: Character): Promise<void> => {
    const isRival = ({ id, n, cancels, stands }: Line): boolean =>
      n > from.account && id !== changeId(noted) && id.startsWith("level-") && !cancels && stands;
    const check = (): void => {
      if (accountOf(actor).stored.some(isRival)) throw new Refusal("SAGA.Refusal.changed", { name: actor.name });
    };
    return changeGoods(actor.uuid, changeId(noted), goods, { check });
  };

  /** One write for the items that still need it. Another owner's choices may have overwritten these meanwhile. */
  const each =
    <T extends { _id: string }>(items: T[], held: boolean, write: (actor: Character, items: T[]) => unknown): Step =>
    () => {
      const actor = characterAt(uuid);
      const due = items.filter(({ _id }) => actor?.items.has(_id) === held);
      return actor && latest(actor) === to && due.length > 0 && write(actor, due);
    };
  const create = (items: NewItem[]): Step =>
    each(items, false, (actor, due) => actor.createEmbeddedDocuments("Item", due, { keepId: true }));

  return [
    whileUnsaved(pay),
    whileUnsaved((actor) => saveCharacter(actor, changes)),
    each(
      remove.map((_id) => ({ _id })),
      true,
      (actor, due) =>
        actor.deleteEmbeddedDocuments(
          "Item",
          due.map(({ _id }) => _id),
        ),
    ),
    each(edit, true, (actor, due) => actor.updateEmbeddedDocuments("Item", due)),
    create(add.filter(({ type }) => type !== "spell")),
    // What may be learned depends on the disciplines.
    create(add.filter(({ type }) => type === "spell")),
  ];
}

export const revisingCharacter = defineIntent<Noted>("history", {
  shape: {
    actor: "text",
    from: "object",
    changes: "object",
    goods: "object?",
    remove: "list?",
    edit: "list?",
    add: "list?",
  },
  steps: stepsOf,
  takeBack(noted) {
    const { actor: uuid, changes, goods = {}, add = [] } = noted;
    const isSaved =
      advanceKey(characterAt(uuid)?.system.advances.at(-1)) === advanceKey(changes.system.advances.at(-1));
    const isPaidBuild = add.length > 0 && lineStands(uuid, changeId(noted));
    return isPaidBuild && !isSaved && undoGoods(uuid, changeId(noted), goods);
  },
});

/** Builds, advances or undoes, wholly or not at all. `workOut` runs once the character's earlier writes are done. */
export async function revise(actor: Character, workOut: () => Revision | Promise<Revision>): Promise<void> {
  requireInWorld(requireCharacter(actor));
  await revisingCharacter.finish();
  await inTurn(actor, async () => {
    const revision = await workOut();
    const { changes, goods, remove, edit, add } = revision;
    if (!goods && !remove?.length && !edit?.length && !add?.length) return saveCharacter(actor, changes);
    const from = { advance: advanceKey(actor.system.advances.at(-1)), account: accountOf(actor).last };
    await revisingCharacter.carryOut({ ...revision, actor: actor.uuid, from }, actor);
  });
}
