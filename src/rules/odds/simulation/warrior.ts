import { damageRange, type Protection, protectionFrom } from "../../assault/answers.ts";
import { rollToResist } from "../../assault/assault.ts";
import { strikesFirst } from "../../encounter/initiative.ts";
import { AT_ONCE, type Used } from "../../magic/workings.ts";
import { Move } from "./arsenal.ts";
import type { Camp, Soldier } from "./encounter.ts";
import { Pawn } from "./fight.ts";
import { greatestPower } from "./formula.ts";

type Figures = Required<Omit<Soldier, "edgeRounds" | "arsenal" | "power" | "adjustment">>;

/** What like soldiers have in common. */
export class Kind {
  readonly figures: Figures;
  readonly moves: Move[];
  /** Hand to hand, those who can strike put away their missiles, but not their spells. */
  readonly closeMoves: Move[];
  /** Its one blow, if hand to hand it has nothing else to choose from or to keep count of. */
  readonly sole: Move | undefined;
  /** The moves that can run out, or must be reloaded. */
  readonly counted: Move[];
  readonly protection: Protection;
  /** The highest accuracy in this fight against which it strikes first. */
  readonly leadsUpTo: number;

  constructor(
    soldier: Soldier,
    readonly index: number,
    accuracies: readonly number[],
    squareMEach: number,
  ) {
    const { accuracy, power, armor, hp, tou, dp, adjustment, edgeRounds } = soldier;
    this.figures = {
      accuracy,
      armor,
      hp,
      tou,
      dp,
      maxHp: soldier.maxHp ?? hp,
      formidability: soldier.formidability ?? 1,
      powerFactor: soldier.powerFactor ?? 1,
      dodges: soldier.dodges ?? "hurt",
      coverPercent: soldier.coverPercent ?? 100,
      massKg: soldier.massKg ?? 60,
      target: soldier.target ?? "creature",
      attacksPerRound: soldier.attacksPerRound ?? 1,
      sizeM: soldier.sizeM ?? 1,
      sight: soldier.sight ?? "ordinary",
      conditions: soldier.conditions ?? [],
      level: soldier.level ?? 0,
      attributes: soldier.attributes ?? { str: 0, dex: 0, tou, int: 0 },
    };
    const arsenal = soldier.arsenal ?? [{ accuracy, power, adjustment, edgeRounds }];
    this.moves = arsenal.map((armament, place) => new Move(place, armament, this.figures.attacksPerRound, squareMEach));
    const strikes = this.moves.some(({ aim, power }) => aim === "touch" && power !== null);
    this.closeMoves = this.moves.filter(({ aim, power }) => !strikes || aim !== "missile" || power === null);
    this.counted = this.moves.filter(({ limited, reloadRounds }) => limited || reloadRounds > 1);
    const [first, second] = this.closeMoves;
    const isSole = !second && first?.aim === "touch" && !first.limited && this.figures.attacksPerRound === 1;
    this.sole = isSole ? first : undefined;
    this.protection = { armor, coverPercent: this.figures.coverPercent, shield: 0 };
    this.leadsUpTo = Math.max(...accuracies.filter((other) => strikesFirst(accuracy, other)));
  }

  /** Whether any fall of the dice lets a move that has hit do harm. `blowDamages` speaks for its damage roll. */
  isOpenTo({ chain, disablesAt, power }: Move, blowDamages: boolean): boolean {
    // The search ends at the first damage, so whatever it reaches has done none.
    const reached = new Set<number>();
    for (const [step, { assault, formula, cause }] of chain.entries()) {
      if (cause >= 0 && (!reached.has(cause) || assault.needsDamage)) continue;
      if (assault.kind !== "shock" && rollToResist(assault, this.figures).needed <= 1) continue;
      const { most } = damageRange(greatestPower(formula), protectionFrom(assault, this.protection, false));
      const damages = step === 0 && power !== null ? blowDamages : most > 0;
      if (damages || step === disablesAt) return true;
      reached.add(step);
    }
    return disablesAt === AT_ONCE;
  }
}

export class Warrior extends Pawn {
  readonly kind: Kind;
  hp = 0;
  dp = 0;
  awake = true;
  /** The rounds of this fight in which they have struck a blow. */
  roundsFought = 0;
  /** For each of their moves. */
  readonly used: Used[] = [];
  readonly reloadedIn: number[] = [];

  constructor(troop: number, side: Camp, kind: Kind) {
    super(troop, side);
    this.kind = kind;
  }

  refresh(): void {
    this.hp = this.kind.figures.hp;
    this.dp = this.kind.figures.dp;
    this.dpSpent = 0;
    this.awake = true;
    this.wounded = this.dead = false;
    for (const { id, used } of this.kind.counted) this.used[id] = used;
  }

  /** Between the bouts of a relay they rest and reload, but what is spent for good stays spent. */
  override rest(): void {
    this.roundsFought = 0;
    for (const { id, uses, used } of this.kind.counted) {
      this.reloadedIn[id] = 0;
      if (uses.rechargeRounds !== null) this.used[id] = used;
    }
  }
}
