import { rolled } from "../dice/saga-roll.ts";
import { postMessage } from "../platform/chat.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { notify, t } from "../foundry/text.ts";
import type { Moment } from "../rules/health/wounds.ts";
import { INITIATIVE_DIE, type Side, type SideDice, SIDES } from "../rules/encounter/initiative.ts";
import { combatantOf, firstStrikersIn, standingsIn } from "../queries/encounter/fight.ts";

/** Arrays, so that a new round replaces the last one's and is not merged with it. */
interface StoredInitiative {
  dice: { side: Side; die: number }[];
  first: string[];
}

function byText(a?: string | null, b?: string | null): number {
  return Number((a ?? "") > (b ?? "")) - Number((a ?? "") < (b ?? ""));
}

/** Initiative is an order between sides, so there are phases and no turns. */
export class SagaCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Set only on the client that rolled, which is therefore the only one to post the dice. */
  declare private unannounced?: Map<Side, foundry.dice.Roll.Any>;

  get initiative(): { dice: SideDice; first: string[] } {
    const { dice = [], first = [] } = this.flags.saga?.initiative ?? {};
    return { dice: Object.fromEntries(dice.map(({ side, die }) => [side, die])), first };
  }

  /** Whichever combatants it is asked for, it rolls the sides' dice, and begins the fight if need be. */
  override async rollInitiative(): Promise<this> {
    if (!game.user.isGM) notify("warn", t("SAGA.Tracker.gmRolls"));
    else if (this.started)
      await this.update({ flags: { saga: { initiative: await this.rollSides(this.round) } } }, { diff: false });
    else await this.startCombat();
    return this;
  }

  /** A lead depends on who fights whom, which may be corrected until the first blow of the round. */
  async reviewFirstStrike(): Promise<void> {
    const standings = standingsIn(this);
    if (!this.started || [...standings.values()].some(({ acted }) => acted)) return;
    const first = firstStrikersIn(standings);
    const stored = this.flags.saga?.initiative;
    if (stored && first.join() !== stored.first.join())
      await this.update({ flags: { saga: { initiative: { ...stored, first } } } });
  }

  /** The same for every user. Foundry passes this to `sort` unbound. */
  override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return (
      b.rank - a.rank || SIDES.indexOf(a.side) - SIDES.indexOf(b.side) || byText(a.name, b.name) || byText(a.id, b.id)
    );
  }

  /** A new round and its initiative go out in one write. */
  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ("turn" in changed) changed.turn = null;
    if ((changed.round ?? 0) > this.round) {
      if (!game.user.isGM) return false;
      const keepsDice = this.started && game.settings.get(SYSTEM_ID, "initiative") === "fight";
      const initiative = await this.rollSides(changed.round ?? 0, keepsDice ? this.initiative.dice : {});
      foundry.utils.setProperty(changed, "flags.saga.initiative", initiative);
    }
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const rolls = this.unannounced;
    this.unannounced = undefined;
    if (!rolls?.size) return;
    const lines = [...rolls].map(([side, { total = 0 }]) =>
      t("SAGA.Tracker.rolled", { sides: t(`SAGA.Side.${side}`), die: total }),
    );
    const speaker = { alias: t("SAGA.Tracker.initiativeFor", { round: this.round }) };
    void postMessage({ content: `<p>${lines.join("<br>")}</p>`, rolls: [...rolls.values()], speaker }, "public");
  }

  /** Rolls for each side that has no die among those `kept`. */
  private async rollSides(round: number, kept: SideDice = {}): Promise<StoredInitiative> {
    const dice: StoredInitiative["dice"] = [];
    const shown = new Map<Side, foundry.dice.Roll.Any>();
    for (const side of SIDES) {
      const members = this.combatants.filter((combatant) => combatant.side === side);
      const die = kept[side];
      if (die) dice.push({ side, die });
      if (die || !members.length) continue;
      const roll = await rolled(`1d${INITIATIVE_DIE}`);
      dice.push({ side, die: roll.total });
      if (members.some(({ isConcealed }) => !isConcealed)) shown.set(side, roll);
    }
    this.unannounced = shown;
    return { dice, first: firstStrikersIn(standingsIn(this, round)) };
  }
}

/** Where the fight has got to, for harm that no attacker deals: the first phase in which someone has yet to act. */
export function currentMoment(victim: Actor.Implementation): Moment | null {
  const combatant = combatantOf(victim);
  if (!combatant?.parent) return null;
  const due = [...standingsIn(combatant.parent).values()].filter((other) => !other.acted && other.combatant.isFighting);
  const [next] = due.map((other) => other.combatant).sort((a, b) => b.rank - a.rank);
  return (next ?? combatant).moment;
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Combat: typeof SagaCombat<Combat.SubType>;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: SagaCombat<SubType>;
  }
  interface FlagConfig {
    Combat: { saga: { initiative?: StoredInitiative } };
  }
}
