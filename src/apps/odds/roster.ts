import type { Scenario } from "../../actions/odds/simulate.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import {
  closeWeapons,
  isOutOfAction,
  poolSoldierOf,
  type Recruit,
  requireCombatant,
  soldierOf,
  unusedBy,
  weaponIdOf,
} from "../../queries/odds/recruit.ts";
import { standingsIn } from "../../queries/encounter/fight.ts";
import { t } from "../../foundry/text.ts";
import { damageFormula, POWER_FACTORS } from "../../rules/attack/damage.ts";
import { type Side, SIDES } from "../../rules/encounter/initiative.ts";
import { DODGE_HABITS } from "../../rules/odds/duel-odds.ts";
import { poolFormula } from "../../rules/pool/pool.ts";
import { type Camp, CAMPS } from "../../rules/odds/simulation/encounter.ts";
import { options } from "../base/options.ts";

/** A line of the simulator's roster. Those on neither side stay out of the fight. */
export interface Enlisted extends Recruit {
  id: string;
  name: string;
  side: Side;
  count: number;
}

export function enlist(recruit: Recruit, side: Side, name = recruit.actor.name): Enlisted {
  requireCombatant(recruit.actor);
  return { count: 1, ...recruit, id: foundry.utils.randomID(), name, side };
}

export function usualSide({ hasPlayerOwner, prototypeToken }: Actor.Implementation): Side {
  return hasPlayerOwner || prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "foes";
}

export function trackerRoster(): Enlisted[] {
  const standings = game.combat ? [...standingsIn(game.combat).values()] : [];
  return standings
    .flatMap(({ combatant, opponent }) => {
      const { actor, side, token, defeated, declared } = combatant;
      if (!isFighter(actor) && !isPoolCharacter(actor)) return [];
      const away = defeated || declared.escaped;
      return enlist({ actor, opponent: opponent?.actor }, away ? "others" : side, token?.name);
    })
    .sort((one, other) => SIDES.indexOf(one.side) - SIDES.indexOf(other.side));
}

function isFielded({ actor }: Enlisted, unhurt: boolean): boolean {
  return unhurt || !isOutOfAction(requireCombatant(actor));
}

export function sidesOf(roster: readonly Enlisted[], unhurt: boolean): Record<Camp, Enlisted[]> {
  const on = (camp: Camp): Enlisted[] => roster.filter((line) => line.side === camp && isFielded(line, unhurt));
  return { party: on("party"), foes: on("foes") };
}

export function rosterOf(scenario: Partial<Scenario>): Enlisted[] {
  return CAMPS.flatMap((camp) => scenario[camp]?.map((recruit) => enlist(recruit, camp)) ?? []);
}

function figuresView(line: Enlisted, unhurt: boolean): object {
  const actor = requireCombatant(line.actor);
  const weaponId = weaponIdOf(line);
  const weapons = closeWeapons(actor).map(({ id, name }) => ({ value: id, label: name, chosen: id === weaponId }));
  if (isPoolCharacter(actor)) {
    const { attack, dodge, damageClass, armor, body } = poolSoldierOf(actor, line, unhurt);
    const pools = { attack: poolFormula(attack), dodge: poolFormula(dodge) };
    return { weapons, figures: t("SAGA.Simulator.poolFigures", { ...pools, damageClass, armor, body }) };
  }
  const { accuracy, power, armor, hp, dp, formidability, powerFactor, dodges } = soldierOf(actor, line, unhurt);
  const unused = unusedBy(actor, line).join(", ");
  return {
    figures: t("SAGA.Simulator.figures", { accuracy, roll: damageFormula(power), armor, hp, dp }),
    unused: unused && t("SAGA.Simulator.unused.list", { unused }),
    weapons: isCharacter(actor) && [...weapons, { value: "", label: t("SAGA.Part.bareHands"), chosen: !weaponId }],
    formidability,
    factors: options(POWER_FACTORS, powerFactor, (factor) => t(`SAGA.Attack.factor${1 / factor}`)),
    habits: options(DODGE_HABITS, dodges, (habit) => t(`SAGA.DodgePolicy.${habit}`)),
  };
}

export function lineView(line: Enlisted, unhurt: boolean): object {
  const { id, name, side, count, actor } = line;
  const fielded = isFielded(line, unhurt);
  return {
    ...{ id, name, side, count, img: actor.img },
    ...figuresView(line, unhurt),
    fallen: !fielded,
    fights: fielded && side !== "others",
    sides: options(SIDES, side, (camp) => t(camp === "others" ? "SAGA.Simulator.staysOut" : `SAGA.Side.${camp}`)),
  };
}
