import { isFighter } from "../data/actor/fighter.ts";
import { canStrike } from "../rules/health/health.ts";
import type { Moment } from "../rules/health/wounds.ts";
import { isSimultaneous, phaseRank, type Side } from "../rules/encounter/initiative.ts";

/** What a combatant's owner has declared. Players may write this much, and nothing on the combat itself. */
export interface Declarations {
  side?: Side;
  /** It holds until the combatant's next attack, which is why it names the message of the last. */
  opponent?: { id: string | null; after: string | null };
  ignoring?: string[];
  /** The round in which they gave up their attack. */
  passed?: number | null;
  escaped?: boolean;
}

export class SagaCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  get declared(): Declarations {
    return this.flags.saga ?? {};
  }

  get side(): Side {
    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const disposition = (this.token ?? this.actor?.prototypeToken)?.disposition;
    return this.declared.side ?? (disposition === FRIENDLY ? "party" : disposition === NEUTRAL ? "others" : "foes");
  }

  get rank(): number {
    const { first = [], dice = {} } = this.parent?.initiative ?? {};
    return phaseRank(this.side, first.includes(this.id ?? ""), dice);
  }

  /** Where in the order of the fight this combatant's blow falls. */
  get moment(): Moment | null {
    const { parent: combat, rank } = this;
    if (!combat?.id) return null;
    return {
      combat: combat.id,
      round: combat.round,
      phase: rank,
      simultaneous: isSimultaneous(rank, combat.initiative.dice),
    };
  }

  get isFighting(): boolean {
    return this.fightsIn(this.parent?.round ?? 0);
  }

  fightsIn(round: number): boolean {
    const { actor, moment } = this;
    if (!actor || this.defeated || this.declared.escaped) return false;
    if (isFighter(actor)) return canStrike(actor.system.health, moment && { ...moment, round });
    return !this.isDefeated && !actor.statuses.has("unconscious");
  }

  /** Foundry's tracker hides only combatants that were hidden in it. A hidden token is as much a secret. */
  get isConcealed(): boolean {
    return this.hidden || (this.token?.hidden ?? false);
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Combatant: typeof SagaCombatant<Combatant.SubType>;
  }
  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: SagaCombatant<SubType>;
  }
  interface FlagConfig {
    Combatant: { saga: Declarations };
  }
}
