import { attributeLabel, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { mayUndoHarm, owedWillpower, roundOf, willpowerRollFor } from "../../queries/pool/fight.ts";
import { t } from "../../foundry/text.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { type HarmChange, harmOutcome, harmReversed } from "../../rules/pool/changes.ts";
import { poolFigure } from "../../rules/pool/figures.ts";
import {
  afterWillpower,
  damageAfterRest,
  type Harm,
  hurtAt,
  willpowerDue,
  withDamage,
  withHurt,
  worstState,
} from "../../rules/pool/harm.ts";
import { BODY_AREAS, type BodyArea } from "../../rules/pool/location.ts";
import { type Entry, historyOf, type NewEntry, undoing } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { enter, freshEntry, type Ledger } from "../record.ts";
import { postPoolRoll, requirePoolCharacter } from "./rolls.ts";

export const MAX_DAMAGE = 1_000_000;

const ledger: Ledger<Harm, HarmChange> = {
  read(actor) {
    const { harm, record } = requirePoolCharacter(actor).system;
    return { state: harm, record };
  },
  update: ({ state, record }) => ({ system: { ...state, record: [...record] } }),
};

/** Every change to damage and consciousness goes through here. */
export function changeHarm(actor: PoolCharacter, intent: NewEntry<Harm, HarmChange>): Promise<boolean> {
  return enter(actor, ledger, intent);
}

/** The heading of an entry that must count only once for its key. */
export function answering(
  actor: PoolCharacter,
  key: string,
  message: string | null,
): Omit<NewEntry<never, never>, "apply"> {
  return { ...freshEntry(), key, message, undosSeen: historyOf(actor.system.record, key).undos };
}

function amend(
  actor: PoolCharacter,
  kind: HarmChange["kind"],
  amended: (harm: Harm, id: string) => Harm,
): Promise<boolean> {
  const entry = freshEntry();
  return changeHarm(actor, {
    ...entry,
    apply({ state }) {
      const outcome = harmOutcome(state, amended(state, entry.id), { kind });
      return outcome.change.hurts || outcome.change.fainted ? outcome : null;
    },
  });
}

/** For the sheet and for macros. More damage counts as a blow would, and less is healing. */
export async function changeAreaDamage(
  actor: PoolCharacter,
  area: BodyArea,
  change: { by: number } | { to: number },
): Promise<boolean> {
  requireOneOf("area", area, BODY_AREAS);
  const amount = "by" in change ? change.by : change.to;
  requireNumber("damage", amount, { min: "by" in change ? -MAX_DAMAGE : 0, max: MAX_DAMAGE, integer: true });
  return amend(actor, "damage", (harm, id) => {
    const damage = "by" in change ? Math.max(0, hurtAt(harm, area).damage + amount) : amount;
    return withDamage(harm, actor.system.body, { id, area, damage });
  });
}

export async function tendArea(actor: PoolCharacter, area: BodyArea): Promise<boolean> {
  requireOneOf("area", area, BODY_AREAS);
  return amend(actor, "tend", (harm) => withHurt(harm, { ...hurtAt(harm, area), tended: true }));
}

export function setConscious(actor: PoolCharacter, conscious: boolean): Promise<boolean> {
  return amend(actor, "consciousness", (harm, id) => ({
    ...harm,
    owed: [],
    fainted: conscious ? null : (harm.fainted ?? id),
  }));
}

/** Rest wakes the unconscious too. It does not move the world's clock, which others share. */
export async function restAndHeal(actor: PoolCharacter, { days = 1, expertCare = false } = {}): Promise<boolean> {
  requireNumber("days", days, { min: 1, integer: true });
  return amend(actor, "rest", (harm) => {
    const { body } = actor.system;
    if (worstState(harm, body) === "dead") throw new Refusal("SAGA.Pool.Refusal.restDead");
    const hurts = harm.hurts.map((hurt) => ({
      ...hurt,
      damage: damageAfterRest(hurt.damage, body, { days, expertCare }),
    }));
    return { ...harm, hurts: hurts.filter(({ damage }) => damage), owed: [], fainted: null };
  });
}

export function requireUndoable(actor: PoolCharacter, entry: Entry<HarmChange>): void {
  if (!mayUndoHarm(actor, entry)) throw new Refusal("SAGA.Pool.Refusal.undoSeen");
}

/** A Willpower roll goes with the damage that called for it. */
export async function undoHarm(actor: PoolCharacter, entry: Entry<HarmChange>): Promise<boolean> {
  requireUndoable(actor, entry);
  const roll = willpowerRollFor(actor, entry.id);
  if (roll) await undoHarm(actor, roll);
  return changeHarm(actor, undoing(foundry.utils.randomID(), entry, harmReversed));
}

/** Rolls to stay conscious, if a roll is due. Only a roll that counted is posted. */
export async function rollWillpower(actor: PoolCharacter): Promise<boolean> {
  requireOwner(requirePoolCharacter(actor));
  const owed = owedWillpower(actor);
  if (!owed) return false;
  const { due, key } = owed;
  const [entry, round] = [answering(actor, key, null), roundOf(actor)];
  const roll = await PoolRoll.of({ attribute: actor.system.fighter().willpower });
  const counted = await changeHarm(actor, {
    ...entry,
    apply: ({ state }) =>
      willpowerDue(state, actor.system.body, round) === due
        ? harmOutcome(state, afterWillpower(state, { due, round, successes: roll.total }), { kind: "willpower" })
        : null,
  });
  if (!counted) return false;
  await postPoolRoll(actor, [roll], {
    title: t("SAGA.Pool.stayConscious"),
    names: { attribute: attributeLabel("willpower") },
    needed: poolFigure("willpower"),
    willpower: { uuid: actor.uuid, key, id: entry.id },
  });
  return true;
}
