import { poolBlow } from "../../pool/exchange.ts";
import {
  afterWillpower,
  AREA_STATES,
  canAct,
  type Harm,
  hurtAt,
  struckAt,
  unharmed,
  willpowerDue,
  worstState,
} from "../../pool/harm.ts";
import { BODY_AREAS, locationDie } from "../../pool/location.ts";
import { type Die, type Pool, poolSize, rollSuccesses } from "../../pool/pool.ts";
import type { Camp, Orders, PoolSoldier, Troop } from "./encounter.ts";
import { Fight, muster, Pawn } from "./fight.ts";

/** What the rules make of some harm. Each area stands alone, so it is asked once for each total of damage. */
interface Verdict {
  wounded: boolean;
  dead: boolean;
  rollsAtOnce: boolean;
  rollsEachRound: boolean;
}

function verdictOn(harm: Harm, body: number): Verdict {
  const worst = worstState(harm, body);
  return {
    wounded: AREA_STATES.indexOf(worst) >= AREA_STATES.indexOf("useless"),
    dead: worst === "dead",
    rollsAtOnce: willpowerDue(harm, body, null) !== null,
    rollsEachRound: willpowerDue({ ...harm, owed: [], rolledIn: null }, body, "round") !== null,
  };
}

interface Matchup {
  harmful: boolean;
  /** By the attack's successes, and then by the dodge's. */
  damage: number[][];
}

class Kind {
  readonly attack: Pool;
  readonly dodge: Pool;
  readonly willpower: Pool;
  readonly firstDamage: number[];
  readonly firstVerdict: Verdict;
  readonly #matchups: Matchup[] = [];
  readonly #verdicts: Verdict[] = [];
  readonly #staysUp: boolean[] = [];

  constructor(
    readonly figures: PoolSoldier,
    readonly index: number,
  ) {
    const { attack, dodge, willpower, harm, body } = figures;
    this.attack = attack;
    this.dodge = dodge;
    this.willpower = { attribute: willpower, skill: 0, subSkill: 0 };
    this.firstDamage = BODY_AREAS.map((area) => hurtAt(harm, area).damage);
    this.firstVerdict = verdictOn(harm, body);
  }

  against(other: Kind): Matchup {
    return (this.#matchups[other.index] ??= {
      harmful: this.damageTo(other, poolSize(this.attack), 0) > 0,
      damage: [],
    });
  }

  damageTo({ figures: { armor } }: Kind, attack: number, dodge: number): number {
    return poolBlow({ attack, dodge, armor, damageClass: this.figures.damageClass }).damage;
  }

  verdictAt(damage: number): Verdict {
    const { body } = this.figures;
    return (this.#verdicts[damage] ??= verdictOn(
      struckAt(unharmed(), body, { id: "blow", area: "torso", damage }),
      body,
    ));
  }

  staysUpWith(successes: number): boolean {
    return (this.#staysUp[successes] ??= canAct(
      afterWillpower(unharmed(), { due: "blow", round: null, successes }),
      this.figures.body,
    ));
  }
}

class Brawler extends Pawn {
  readonly kind: Kind;
  /** In the order of `BODY_AREAS`. */
  readonly damage: number[];
  rollsEachRound = false;

  constructor(troop: number, side: Camp, kind: Kind) {
    super(troop, side);
    this.kind = kind;
    this.damage = [...kind.firstDamage];
  }

  refresh(): void {
    const { firstDamage, firstVerdict } = this.kind;
    for (let area = 0; area < firstDamage.length; area++) this.damage[area] = firstDamage[area] ?? 0;
    this.wounded = firstVerdict.wounded;
    this.rollsEachRound = firstVerdict.rollsEachRound;
    this.dead = false;
  }
}

/** A fight by the dice-pool rules, in which nobody strikes first and the dice choose where each blow lands. */
export class PoolFight extends Fight<Brawler> {
  readonly #locationDice: number[][] = [];

  constructor(troops: readonly Troop<PoolSoldier>[], orders: Orders, die: Die) {
    const fighters = muster(
      troops,
      (soldier, index) => new Kind(soldier, index),
      (troop, side, kind) => new Brawler(troop, side, kind),
    );
    super(fighters, troops, orders, die);
  }

  protected leads(): boolean {
    return false;
  }

  protected override beginRound(): void {
    for (const fighter of this.fighters) if (fighter.rollsEachRound && !fighter.down) this.#rollWillpower(fighter);
  }

  protected act(attacker: Brawler): void {
    const { kind } = attacker;
    const defender = this.targetOf(attacker);
    if (!defender) return;
    this.blows++;
    const matchup = kind.against(defender.kind);
    if (matchup.harmful) this.lively = true;
    const attack = rollSuccesses(kind.attack, this.die);
    if (!attack) return;
    const dodge = rollSuccesses(defender.kind.dodge, this.die);
    const damage = ((matchup.damage[attack] ??= [])[dodge] ??= kind.damageTo(defender.kind, attack, dodge));
    if (!damage) return;

    const faces = (this.#locationDice[attack] ??= locationDie(attack).map((area) => BODY_AREAS.indexOf(area)));
    const area = faces[this.die(faces.length) - 1] ?? 0;
    const verdict = defender.kind.verdictAt((defender.damage[area] = (defender.damage[area] ?? 0) + damage));
    defender.wounded ||= verdict.wounded;
    defender.rollsEachRound ||= verdict.rollsEachRound;
    defender.dead = verdict.dead;
    if (verdict.dead) this.fell(defender, false);
    else if (verdict.rollsAtOnce) this.#rollWillpower(defender);
  }

  #rollWillpower(fighter: Brawler): void {
    const { kind } = fighter;
    // Without this, someone who has more Willpower rolls to come would end the fight in a stalemate.
    this.lively = true;
    if (!kind.staysUpWith(rollSuccesses(kind.willpower, this.die))) this.fell(fighter, false);
  }
}
