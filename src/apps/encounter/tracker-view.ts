import { reloadedInRound } from "../../queries/attack/plan-attack.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { type Threat, waitingThreats } from "../../queries/assault/threats.ts";
import { type Standing, standingsIn } from "../../queries/encounter/fight.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { conditionsOf } from "../../rules/health/health.ts";
import { FIRST_STRIKE, isSimultaneous, SIDES } from "../../rules/encounter/initiative.ts";
import { isShown, threatView, trayTotal } from "../assault/threat-view.ts";
import { poolTracker } from "../pool/tracker.ts";

function hasActed({ acted, combatant }: Standing): boolean {
  return acted || poolTracker.acted(combatant);
}

export function isSeen(combatant: Combatant.Implementation): boolean {
  return game.user.isGM || combatant.isOwner || !combatant.isConcealed;
}

/** The token's name, which a player may know, and never the actor's. */
export function nameOf({ token, actor }: Combatant.Implementation): string {
  return token?.name ?? actor?.prototypeToken.name ?? t("SAGA.Card.unseen");
}

/** Those of the GM's creatures who have yet to act, and so can attack as a group. */
function awaitsGM(standing: Standing): boolean {
  const { actor, isFighting } = standing.combatant;
  return game.user.isGM && isFighter(actor) && !actor.hasPlayerOwner && isFighting && !hasActed(standing);
}

function reloading({ lastAttack, combatant }: Standing, actor: Fighter): number | null {
  if (lastAttack?.choice.mode !== "missile") return null;
  const { itemId, rateMultiple } = lastAttack.choice;
  const launcher = isCharacter(actor)
    ? actor.itemTypes.weapon.find(({ id }) => id === itemId)?.system
    : actor.system.missile;
  return launcher ? reloadedInRound(lastAttack, combatant.moment, launcher.secondsPerShot, rateMultiple) : null;
}

function stateOf(standing: Standing): string {
  const { actor, declared, isFighting } = standing.combatant;
  if (declared.escaped) return t("SAGA.Tracker.escaped");
  if (!isFighter(actor)) return "";
  const conditions = conditionsOf(actor.system.health);
  const worst = (["dead", "unconscious", "wounded"] as const).find((condition) => conditions.includes(condition));
  if (worst)
    return t(isFighting ? "SAGA.Tracker.lastBlow" : "SAGA.Tracker.out", { condition: t(`SAGA.Condition.${worst}`) });
  const round = actor.isOwner && reloading(standing, actor);
  return round ? t("SAGA.Tracker.reloading", { round }) : "";
}

function engagementOf({ opponent, ignoring, combatant }: Standing): string {
  const ignored = ignoring
    .flatMap((id) => combatant.parent?.combatants.get(id) ?? [])
    .filter((other) => isSeen(other) && other.isFighting);
  return [
    opponent && isSeen(opponent) && t("SAGA.Tracker.fights", { name: nameOf(opponent) }),
    ignored.length > 0 && t("SAGA.Tracker.ignores", { names: ignored.map(nameOf).join(", ") }),
  ]
    .filter(Boolean)
    .join(" ");
}

async function rowView(standing: Standing, waiting: Map<string, Threat[]>): Promise<object> {
  const { combatant } = standing;
  const { id, actor, side, isFighting, isOwner, isConcealed } = combatant;
  const fighter = isFighter(actor) ? actor : null;
  const threats = waiting.get(actor?.uuid ?? "")?.filter(isShown) ?? [];
  const extras = await poolTracker.html(combatant);
  return {
    ...{ id, side, isFighting, isOwner, isConcealed },
    name: nameOf(combatant),
    img: combatant.token?.texture.src ?? combatant.img,
    acted: hasActed(standing),
    passed: combatant.declared.passed === combatant.parent?.round,
    canPass: isOwner && isFighting && combatant.parent?.started,
    canEngage: fighter ? isOwner : game.user.isGM,
    engages: fighter !== null,
    canAttack: isOwner && isFighting && fighter !== null,
    points: fighter && mayInspect(fighter) ? { hp: fighter.system.health.hp, dp: fighter.system.health.dp } : null,
    state: stateOf(standing),
    engagement: engagementOf(standing),
    threats: threats.map(threatView),
    total: fighter ? trayTotal(threats, fighter) : "",
    extras,
  };
}

function phaseTitle(combat: Combat.Implementation, rank: number, standings: Standing[]): string {
  if (rank === FIRST_STRIKE) return t("SAGA.Tracker.firstStrike");
  const present = SIDES.filter((side) => standings.some(({ combatant }) => combatant.side === side));
  const sides = present.map((side) => t(`SAGA.Side.${side}`)).join(", ");
  if (!rank) return sides;
  const tied = isSimultaneous(rank, combat.initiative.dice) && present.length > 1;
  return t(tied ? "SAGA.Tracker.simultaneous" : "SAGA.Tracker.rolled", { sides, die: rank });
}

/** The phases of the round as this user may see them. Before the dice are rolled, each side stands by itself. */
export async function phasesView(combat: Combat.Implementation): Promise<object[]> {
  const waiting = waitingThreats();
  const seen = [...standingsIn(combat).values()].filter(({ combatant }) => isSeen(combatant));
  seen.sort((a, b) => combat._sortCombatants(a.combatant, b.combatant));
  const phases = [...Map.groupBy(seen, ({ combatant: { rank, side } }) => rank || side).values()];
  const current =
    combat.started && phases.find((members) => members.some((one) => one.combatant.isFighting && !hasActed(one)));
  return Promise.all(
    phases.map(async (members) => {
      const rank = members[0]?.combatant.rank ?? 0;
      const group = members.filter(awaitsGM).map(({ combatant }) => combatant.id);
      return {
        title: phaseTitle(combat, rank, members),
        current: members === current,
        group: combat.started && group.length > 1 ? group.join(" ") : "",
        rows: await Promise.all(members.map((standing) => rowView(standing, waiting))),
      };
    }),
  );
}

export function openPrompts(combat: Combat.Implementation): number {
  const waiting = waitingThreats();
  const shocks = combat.combatants.contents.reduce(
    (count, { actor }) => count + (waiting.get(actor?.uuid ?? "")?.length ?? 0),
    0,
  );
  return shocks + poolTracker.waiting(combat);
}
