import { attack } from "../../actions/attack/attack.ts";
import { type Creature, isCreature } from "../../data/actor/creature.ts";
import type { AttackItem } from "../../data/item/attack.ts";
import { workingsOf } from "../../data/workings.ts";
import { t } from "../../foundry/text.ts";
import { armsOf } from "../../queries/attack/arms.ts";
import { whySpent } from "../../queries/attack/creature-attacks.ts";
import { sentenceOf } from "../../queries/magic/wording.ts";
import { PLAIN_ATTACK } from "../../rules/attack/attack-choice.ts";
import { damageFormula } from "../../rules/attack/damage.ts";
import { doesSomething, roundsToRecharge, usesLeft } from "../../rules/magic/workings.ts";
import { roundClock } from "../../settings/round-clock.ts";
import { useItem } from "../magic/use-spell.ts";
import { repeatAttack } from "./open.ts";
import type { AttackRequest } from "./window.ts";

export interface AttackRow {
  id: string | null;
  name: string;
  img: string | null;
  /** Whether it is rolled to hit, and so has a dialog. */
  rolled: boolean;
  figures: string;
  does: string;
  uses: string;
  spent: boolean;
}

function figuresOf(creature: Creature, item?: AttackItem): string {
  const mode = item ? item.system.mode : "melee";
  if (!mode) return "";
  const { accuracy, power, wound, missile } = armsOf(creature, { ...PLAIN_ATTACK, itemId: item?.id ?? null, mode });
  const figures = [
    t(`SAGA.Creature.accuracy.${mode}`, { accuracy: accuracy.total, extent: missile?.extentM ?? 0 }),
    ...(power ? [t(`SAGA.Creature.damage.${wound}`, { roll: damageFormula(power.total) })] : []),
  ];
  return game.i18n.getListFormatter({ type: "unit" }).format(figures);
}

function usesOf({ system: { uses, used } }: AttackItem): string {
  const left = usesLeft(uses, used, roundClock());
  const rounds = roundsToRecharge(uses, used, roundClock());
  if (left === 0 && rounds) return t("SAGA.Creature.backIn", { rounds });
  return left === null || (rounds !== null && (uses.max ?? 1) === 1) ? "" : t("SAGA.Creature.usesLeft", { left });
}

/** A creature with no attacks of its own has a plain blow. */
export function attackRows(creature: Creature): AttackRow[] {
  const { attacks } = creature.system;
  const plain = { id: null, name: t("SAGA.Attack.unnamed"), img: null, rolled: true, does: "", uses: "", spent: false };
  if (!attacks.length) return [{ ...plain, figures: figuresOf(creature) }];
  return attacks.map((item) => ({
    id: item.id,
    name: item.name,
    img: item.img,
    rolled: item.system.mode !== null,
    figures: figuresOf(creature, item),
    does: !item.system.mode || doesSomething(workingsOf(item)) ? sentenceOf(workingsOf(item)) : "",
    uses: usesOf(item),
    spent: whySpent(item) !== null,
  }));
}

/** For a creature that has nothing but abilities, such as a trap, the first that is ready. */
function usualAbility(actor: Actor.Implementation): AttackItem | undefined {
  const attacks = isCreature(actor) ? actor.system.attacks : [];
  return attacks.some(({ system }) => system.mode) ? undefined : (attacks.find((one) => !whySpent(one)) ?? attacks[0]);
}

/** What one click on a creature's attack or ability does, wherever it is offered. */
export function useAttack(
  actor: Actor.Implementation,
  item = usualAbility(actor),
  request?: AttackRequest,
): Promise<unknown> {
  if (!item || item.system.mode) return repeatAttack(actor, item, request);
  const isAimed = request?.target && item.system.aim === "targets";
  return isAimed ? attack(actor, { itemId: item.id, ...request }) : useItem(actor, item);
}
