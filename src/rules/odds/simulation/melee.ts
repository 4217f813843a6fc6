import { canPay, damageRange, wantsToDodge } from "../../assault/answers.ts";
import { isDead, isWounded, staysConscious } from "../../health/wounds.ts";
import { dullness } from "../../gear/gear.ts";
import { blowFactor, blowPower, damageDice, damageRoll, hits, landsOnArmor } from "../../attack/damage.ts";
import { strikesFirst } from "../../encounter/initiative.ts";
import { meleeToHit } from "../../attack/to-hit.ts";
import { facesOf } from "../dice-odds.ts";
import type { Die } from "../../pool/pool.ts";
import type { Camp, Orders, Soldier, Troop } from "./encounter.ts";
import { Fight, Pawn, muster } from "./fight.ts";

/** The damage of a hit on the armor and in a gap, for each face of the damage die. */
type DamageRow = ReturnType<typeof damageRange>[];

/** What the rules make of every pair of dice in one attack, asked once and looked up ever after. */
interface BlowTable {
  /** For each face of the d20. A miss has an empty row. */
  rows: DamageRow[];
  needed: number;
  harmful: boolean;
}

class Kind {
  readonly figures: Required<Omit<Soldier, "edgeRounds">>;
  readonly edgeRounds: number | undefined;
  /** The highest accuracy in this fight against which it strikes first. */
  readonly leadsUpTo: number;

  constructor(
    soldier: Soldier,
    readonly index: number,
    accuracies: readonly number[],
  ) {
    const { accuracy, power, armor, hp, tou, dp, maxHp = hp, formidability = 1, powerFactor = 1 } = soldier;
    const { adjustment = 0, dodges = "hurt", coverPercent = 100, massKg = 60, target = "creature" } = soldier;
    this.figures = {
      accuracy,
      power,
      armor,
      hp,
      tou,
      dp,
      maxHp,
      formidability,
      powerFactor,
      adjustment,
      dodges,
      coverPercent,
      massKg,
      target,
    };
    this.edgeRounds = soldier.edgeRounds;
    this.leadsUpTo = Math.max(...accuracies.filter((other) => strikesFirst(accuracy, other)));
  }

  powerAfter(rounds: number): number {
    const { figures, edgeRounds } = this;
    return figures.power - (edgeRounds === undefined ? 0 : dullness(edgeRounds + rounds) - dullness(edgeRounds));
  }
}

class Warrior extends Pawn {
  readonly kind: Kind;
  hp = 0;
  dp = 0;

  constructor(troop: number, side: Camp, kind: Kind) {
    super(troop, side);
    this.kind = kind;
  }

  refresh(): void {
    this.hp = this.kind.figures.hp;
    this.dp = this.kind.figures.dp;
    this.dpSpent = 0;
    this.wounded = this.dead = false;
  }
}

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** A hand-to-hand fight by the Rules of Play. */
export class Melee extends Fight<Warrior> {
  readonly #tiring: boolean;
  /** Whether a blow depends on how long the fight has lasted. */
  readonly #wearing: boolean;
  readonly #kinds: number;
  /** The tables of each round, by the number of attackers and the two kinds together. */
  readonly #byRound: BlowTable[][] = [];
  #thisRound: BlowTable[] = [];
  readonly #tables = new Map<string, BlowTable>();
  /** Tables share their rows, so that a whole fight's fit in the processor's cache. */
  readonly #rows = new Map<string, DamageRow>();

  constructor(troops: readonly Troop<Soldier>[], orders: Orders, die: Die) {
    const accuracies = [...new Set(troops.map(({ figures }) => figures.accuracy))];
    const fighters = muster(
      troops,
      (soldier, index) => new Kind(soldier, index, accuracies),
      (troop, side, kind) => new Warrior(troop, side, kind),
    );
    super(fighters, troops, orders, die);
    this.#tiring = orders.tiring ?? false;
    this.#wearing = this.#tiring || troops.some(({ figures }) => figures.edgeRounds !== undefined);
    this.#kinds = new Set(fighters.map(({ kind }) => kind)).size;
  }

  protected override beginRound(): void {
    this.#thisRound = this.#byRound[this.#wearing ? this.rounds - 1 : 0] ??= [];
  }

  protected leads(one: Warrior, other: Warrior): boolean {
    return other.kind.figures.accuracy <= one.kind.leadsUpTo;
  }

  protected strike({ kind }: Warrior, defender: Warrior): void {
    const matchup = (defender.attackers * this.#kinds + defender.kind.index) * this.#kinds + kind.index;
    const table = (this.#thisRound[matchup] ??= this.#tableFor(kind, defender, this.rounds - 1));
    if (table.harmful) this.lively = true;
    const die = this.die(20);
    if (hits(die, table.needed)) this.#land(table.rows[die - 1], kind.figures.formidability, defender);
  }

  #land(row: DamageRow | undefined, formidability: number, defender: Warrior): void {
    const damage = row?.[this.die(row.length) - 1];
    if (damage === undefined) return;
    const { least, most } = damage;
    const { dodges, coverPercent } = defender.kind.figures;
    if (canPay(defender.dp, formidability) && wantsToDodge(dodges, most, defender.hp)) {
      defender.dp -= formidability;
      defender.dpSpent += formidability;
      return;
    }
    defender.hp -= coverPercent < 100 && landsOnArmor(this.die(10), coverPercent) ? least : most;
    if (isWounded(defender.hp)) this.#wound(defender);
  }

  #wound(victim: Warrior): void {
    const { maxHp, tou } = victim.kind.figures;
    victim.wounded = true;
    victim.dead = isDead(victim.hp, maxHp);
    this.fell(victim, staysConscious({ severity: this.die(20), die: this.die(20), tou }) && !victim.dead);
  }

  #tableFor(kind: Kind, { kind: { figures }, attackers }: Warrior, rounds: number): BlowTable {
    const { accuracy, formidability, powerFactor, adjustment } = kind.figures;
    const { needed } = meleeToHit({
      attackerAccuracy: accuracy,
      defenderAccuracy: figures.accuracy,
      roundsFought: this.#tiring ? rounds : 0,
      attackers,
      formidability,
      powerFactor,
      adjustment,
    });
    const power = kind.powerAfter(rounds);
    const { armor, coverPercent, massKg, target } = figures;
    const blow = [power, armor, coverPercent, massKg].join();
    const rowFor = (factor: number): DamageRow =>
      remembered(this.#rows, `${blow} ${factor}`, () => {
        const dice = damageDice(power);
        return facesOf(dice.faces).map((face) =>
          damageRange(blowPower(damageRoll(dice, face), factor, massKg), { armor, coverPercent, shield: 0 }),
        );
      });
    return remembered(this.#tables, `${blow} ${needed} ${powerFactor} ${target}`, () => {
      const rows = facesOf(20).map((die) =>
        hits(die, needed) ? rowFor(blowFactor({ die, needed, target }, powerFactor)) : [],
      );
      return { rows, needed, harmful: rows.flat().some(({ most }) => most > 0) };
    });
  }
}
