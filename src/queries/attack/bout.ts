import { isCharacter } from "../../data/actor/character.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { spellOf } from "../magic/magic.ts";
import { type PastAttack, pastAttacks } from "../../data/message/assault.ts";
import { isHelpless } from "../assault/threats.ts";
import { combatantOf, contendersIn, standingsIn } from "../encounter/fight.ts";
import { targetedTokens, tokenAt, tokenOf } from "../../foundry/actors.ts";
import { metresBetween } from "./range.ts";
import { canStrike } from "../../rules/health/health.ts";
import type { Moment } from "../../rules/health/wounds.ts";
import {
  type AttackChoice,
  type AttackMode,
  PLAIN_ATTACK,
  rememberedChoice,
} from "../../rules/attack/attack-choice.ts";
import { attackersOn } from "../../rules/encounter/initiative.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Who attacks whom, and all that the fight so far has to say about it. */
export interface Bout {
  attacker: Fighter;
  defender: Fighter;
  token: TokenDocument.Implementation | null;
  target: TokenDocument.Implementation;
  moment: Moment | null;
  /** The attacker's own attacks, oldest first. */
  history: PastAttack[];
  attackers: number;
  /** The defender ignores this attacker, or is past defending. */
  undefended: boolean;
}

/** From centre to centre, which takes in a large neighbour on the diagonal. */
const REACH_M = 4;

export function soleTarget(): TokenDocument.Implementation {
  const [target, ...others] = targetedTokens();
  if (!target) throw new Refusal("SAGA.Refusal.noTarget");
  if (others.length) throw new Refusal("SAGA.Refusal.manyTargets");
  return target;
}

/** `joining` gives the targets of others who attack in the same breath, by the UUID of each attacker. */
export function boutBetween(
  attacker: Fighter,
  target: TokenDocument.Implementation,
  joining = new Map<string, string>(),
): Bout {
  const defender = target.actor;
  if (!defender || !tokenAt(target.uuid)) throw new Refusal("SAGA.Refusal.targetGone");
  if (target.hidden && !target.isOwner) throw new Refusal("SAGA.Refusal.noTarget");
  if (!isFighter(defender)) throw new Refusal("SAGA.Pool.Refusal.acrossGames", { name: target.name });
  if (defender.uuid === attacker.uuid) throw new Refusal("SAGA.Refusal.ownTarget");

  const [striking, defending] = [combatantOf(attacker), combatantOf(defender)];
  const standings = defending?.parent ? standingsIn(defending.parent) : new Map<string, never>();
  const id = defending?.id ?? "";
  const ignoring = standings.get(id)?.ignoring ?? [];
  const stayers = contendersIn(standings).filter(
    (other) => !joining.has(standings.get(other.id)?.combatant.actor?.uuid ?? ""),
  );
  const joiners = [...joining]
    .filter(([uuid, aim]) => aim === defender.uuid && uuid !== attacker.uuid)
    .map(([uuid]) => ({ id: combatantOf({ uuid })?.id ?? uuid, opponent: id }));
  return {
    attacker,
    defender,
    token: tokenOf(attacker, target.parent),
    target,
    moment: striking?.moment ?? null,
    history: pastAttacks().filter((attack) => attack.attacker.actor === attacker.uuid),
    attackers: attackersOn({ id, ignoring }, striking?.id ?? "", [...stayers, ...joiners]),
    undefended:
      ignoring.includes(striking?.id ?? "") ||
      isHelpless(defender) ||
      defender.statuses.has("asleep") ||
      !canStrike(defender.system.health, defending?.moment ?? null),
  };
}

/** A creature that has missiles uses them on a target out of reach. */
function standsOff({ token, target, history }: Bout, { system }: Actor.OfType<"creature">): boolean {
  const range = metresBetween(token, target);
  return (
    system.missile.extentM !== null && (range === null ? history.at(-1)?.choice.mode === "missile" : range > REACH_M)
  );
}

function usualMode(bout: Bout, itemId: string | null): AttackMode {
  const { attacker, undefended } = bout;
  const weapon = attacker.itemTypes.weapon.find(({ id }) => id === itemId);
  const shoots = isCharacter(attacker) ? weapon && weapon.system.kind !== "melee" : standsOff(bout, attacker);
  if (shoots || spellOf(attacker, itemId)) return "missile";
  return undefended ? "surprise" : "melee";
}

/** Fills in what the caller leaves open from the last attack of this kind. `remembered` means that it was in this fight. */
export function completeChoice(
  bout: Bout,
  given: Partial<AttackChoice> = {},
): { choice: AttackChoice; remembered: boolean } {
  const { attacker, defender, history, moment } = bout;
  const held = isCharacter(attacker) ? (attacker.system.kit.main?.id ?? null) : null;
  const itemId = given.itemId === undefined ? held : given.itemId;
  const mode = given.mode ?? usualMode(bout, itemId);
  const last = history.findLast(({ choice }) => choice.itemId === itemId && choice.mode === mode);
  const past = last ? [{ ...last, combat: last.moment?.combat ?? null, target: last.target.actor }] : [];
  const here = { combat: moment?.combat ?? null, time: game.time.worldTime, target: defender.uuid };
  const { choice: memory, sameFight } = rememberedChoice(past, { itemId, mode }, here);
  return { choice: structuredClone({ ...PLAIN_ATTACK, ...memory, ...given, itemId, mode }), remembered: sameFight };
}

export function hasStruckThisRound({ history, moment }: Bout): boolean {
  const last = history.at(-1)?.moment;
  return Boolean(moment?.round) && last?.combat === moment?.combat && last?.round === moment?.round;
}
