import { poolBlow } from "../pool/exchange.ts";
import { afterWillpower, AREA_STATES, canAct, type Harm, struckAt, willpowerDue, worstState } from "../pool/harm.ts";
import { BODY_AREAS, type BodyArea, locationDie } from "../pool/location.ts";
import { type Die, type Pool, poolSize, rollSuccesses } from "../pool/pool.ts";
import type { Camp, Orders, PoolSoldier, Troop } from "./encounter.ts";
import { Fight, Fighter, muster } from "./fight.ts";

/** Past this many, conditions are worked out each time and not kept, so that memory stays bounded. */
const MAX_CONDITIONS = 50_000;
const THIS_ROUND = "round";

/** One state of harm. It asks the rules what follows from each event once, and remembers the answer. */
class Condition {
  readonly acts: boolean;
  readonly wounded: boolean;
  readonly dead: boolean;
  readonly due: string | null;
  readonly #harm: Harm;
  readonly #body: number;
  readonly #known: Map<string, Condition>;
  readonly #afterBlow = new Map<number, Condition>();
  readonly #afterRoll: Condition[] = [];
  #nextRound: Condition | undefined;

  constructor(harm: Harm, body: number, known: Map<string, Condition>) {
    const worst = worstState(harm, body);
    this.acts = canAct(harm, body);
    this.wounded = AREA_STATES.indexOf(worst) >= AREA_STATES.indexOf("useless");
    this.dead = worst === "dead";
    this.due = willpowerDue(harm, body, THIS_ROUND);
    this.#harm = harm;
    this.#body = body;
    this.#known = known;
  }

  struck({ area, index }: Place, damage: number): Condition {
    const event = damage * BODY_AREAS.length + index;
    let next = this.#afterBlow.get(event);
    if (next) return next;
    next = this.#become(struckAt(this.#harm, this.#body, { id: "blow", area, damage }));
    if (this.#known.size < MAX_CONDITIONS) this.#afterBlow.set(event, next);
    return next;
  }

  rolled(due: string, successes: number): Condition {
    return (this.#afterRoll[successes] ??= this.#become(
      afterWillpower(this.#harm, { due, round: THIS_ROUND, successes }),
    ));
  }

  nextRound(): Condition {
    return (this.#nextRound ??= this.#harm.rolledIn === null ? this : this.#become({ ...this.#harm, rolledIn: null }));
  }

  #become(harm: Harm): Condition {
    if (this.#known.size >= MAX_CONDITIONS) return new Condition(harm, this.#body, this.#known);
    const hurts = harm.hurts.map(({ area, damage, tended }) => `${area} ${damage} ${tended}`).sort();
    const key = [this.#body, harm.owed, harm.rolledIn, harm.fainted, hurts].join("|");
    const condition = this.#known.get(key) ?? new Condition(harm, this.#body, this.#known);
    this.#known.set(key, condition);
    return condition;
  }
}

interface Place {
  area: BodyArea;
  index: number;
}

interface Kind {
  index: number;
  figures: PoolSoldier;
  willpower: Pool;
  start: Condition;
  /** By the defender's kind. */
  matchups: Matchup[];
}

interface Matchup {
  harmful: boolean;
  /** By the attack's successes, and then by the dodge's. */
  damage: number[][];
}

class Brawler extends Fighter {
  readonly kind: Kind;
  condition: Condition;

  constructor(troop: number, side: Camp, kind: Kind) {
    super(troop, side);
    this.kind = kind;
    this.condition = kind.start;
  }

  refresh(): void {
    this.enter(this.kind.start);
  }

  enter(condition: Condition): void {
    this.condition = condition;
    this.wounded = condition.wounded;
    this.dead = condition.dead;
  }
}

function damageBetween({ figures: { damageClass } }: Kind, { figures }: Kind, attack: number, dodge: number): number {
  return poolBlow({ attack, dodge, damageClass, armor: figures.armor }).damage;
}

/** A fight by the dice-pool rules, in which nobody strikes first and the dice choose where each blow lands. */
export class PoolFight extends Fight<Brawler> {
  readonly #places: Place[][] = [];

  constructor(troops: readonly Troop<PoolSoldier>[], orders: Orders, die: Die) {
    const known = new Map<string, Condition>();
    const kindOf = (figures: PoolSoldier, index: number): Kind => ({
      index,
      figures,
      willpower: { attribute: figures.willpower, skill: 0, subSkill: 0 },
      start: new Condition(figures.harm, figures.body, known),
      matchups: [],
    });
    super(
      muster(troops, kindOf, (troop, side, kind) => new Brawler(troop, side, kind)),
      troops,
      orders,
      die,
    );
  }

  protected leads(): boolean {
    return false;
  }

  protected override beginRound(): void {
    for (const fighter of this.fighters) {
      if (fighter.wounded && !fighter.down) this.#suffer(fighter, fighter.condition.nextRound());
    }
  }

  protected strike({ kind }: Brawler, defender: Brawler): void {
    const matchup = (kind.matchups[defender.kind.index] ??= {
      harmful: damageBetween(kind, defender.kind, poolSize(kind.figures.attack), 0) > 0,
      damage: [],
    });
    if (matchup.harmful) this.lively = true;
    const attack = rollSuccesses(kind.figures.attack, this.die);
    if (!attack) return;
    const dodge = rollSuccesses(defender.kind.figures.dodge, this.die);
    const damage = ((matchup.damage[attack] ??= [])[dodge] ??= damageBetween(kind, defender.kind, attack, dodge));
    if (!damage) return;
    const places = (this.#places[attack] ??= locationDie(attack).map((area) => ({
      area,
      index: BODY_AREAS.indexOf(area),
    })));
    const place = places[this.die(places.length) - 1];
    if (place) this.#suffer(defender, defender.condition.struck(place, damage));
  }

  #suffer(victim: Brawler, from: Condition): void {
    let condition = from;
    while (condition.due !== null) {
      this.lively = true;
      condition = condition.rolled(condition.due, rollSuccesses(victim.kind.willpower, this.die));
    }
    victim.enter(condition);
    if (!condition.acts) this.fell(victim, false);
  }
}
