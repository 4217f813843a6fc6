import { canPay, damageRange, protectionFrom, secondaryAfter, wantsToDodge } from "../../assault/answers.ts";
import { type Assault, rollToResist } from "../../assault/assault.ts";
import { hits, landsOnArmor } from "../../attack/damage.ts";
import { REACH_M } from "../../attack/distance.ts";
import { ROUND_SECONDS } from "../../attack/missiles.ts";
import { nextAttack } from "../../attack/routine.ts";
import type { Change } from "../../health/health.ts";
import { isDead, isWounded, staysConscious } from "../../health/wounds.ts";
import { afterUse, AT_ONCE, usesLeft } from "../../magic/workings.ts";
import type { Die } from "../../pool/pool.ts";
import type { Damage, HitTable, Move } from "./arsenal.ts";
import type { Ground, Orders, Soldier, Troop } from "./encounter.ts";
import { Fight, muster } from "./fight.ts";
import { rollPower } from "./formula.ts";
import { HitTables } from "./hit-tables.ts";
import { Kind, Warrior } from "./warrior.ts";

const DODGED = -1;

/** A fight by the Rules of Play: two sides that close, shooting and casting as they come, and then strike. */
export class Skirmish extends Fight<Warrior> {
  readonly #ground: Ground;
  readonly #tiring: boolean;
  readonly #kinds: number;
  readonly #tables: HitTables;
  /** Its seconds are rounds. */
  readonly #clock = { now: 0, roundSeconds: 1 };
  #rangeM = 0;
  /** How many times the sides have closed in. */
  #steps = 0;

  constructor(troops: readonly Troop<Soldier>[], orders: Orders, ground: Ground, die: Die) {
    const accuracies = [...new Set(troops.map(({ figures }) => figures.accuracy))];
    const fighters = muster(
      troops,
      (soldier, index) => new Kind(soldier, index, accuracies, ground.squareMEach),
      (troop, side, kind) => new Warrior(troop, side, kind),
    );
    super(fighters, troops, orders, die);
    const kinds = [...new Set(fighters.map(({ kind }) => kind))];
    const waits = kinds.flatMap(({ moves }) => moves.flatMap((move) => [move.reloadRounds, move.uses.rechargeRounds]));
    this.patience = Math.max(1, ...waits.map(Number));
    this.#ground = ground;
    this.#tiring = orders.tiring ?? false;
    this.#kinds = kinds.length;
    this.#tables = new HitTables(ground.light, this.#tiring);
  }

  protected override beginRound(): void {
    const { rangeM, closingM } = this.#ground;
    if (this.rounds === 1) this.#steps = 0;
    else if (this.apart && closingM) this.#steps++;
    this.#clock.now = this.rounds;
    this.#rangeM = Math.max(0, rangeM - this.#steps * closingM);
    this.apart = this.#rangeM > REACH_M;
    if (this.apart && closingM) this.lively = true;
  }

  protected leads(one: Warrior, other: Warrior): boolean {
    return other.kind.figures.accuracy <= one.kind.leadsUpTo;
  }

  protected act(warrior: Warrior): void {
    const { sole } = warrior.kind;
    if (!sole || this.apart) return this.#goThroughArsenal(warrior);
    const defender = this.targetOf(warrior);
    if (defender) this.#aim(warrior, sole, defender);
    warrior.roundsFought++;
  }

  #goThroughArsenal(warrior: Warrior): void {
    const { moves, closeMoves } = warrior.kind;
    const made: number[] = [];
    let [seconds, struck] = [0, false];
    while (seconds < ROUND_SECONDS) {
      const ready = (this.apart ? moves : closeMoves).filter((move) => this.#isReady(warrior, move));
      const move = nextAttack(ready, made);
      if (!move || (made.length && seconds + move.seconds > ROUND_SECONDS + 1e-9)) break;
      const defender = this.targetOf(warrior);
      if (!defender) break;
      made.push(move.id);
      seconds += move.seconds;
      struck ||= move.aim === "touch";
      this.#spend(warrior, move);
      if (move.aim === "touch" || move.aim === "missile") this.#aim(warrior, move, defender);
      else this.#unleash(move, this.around(defender, move.catches));
    }
    if (struck) warrior.roundsFought++;
  }

  #isReady({ used, reloadedIn }: Warrior, move: Move): boolean {
    if (this.apart && this.#rangeM > move.farthestM) return false;
    if (this.rounds < (reloadedIn[move.id] ?? 0)) return false;
    return !move.limited || usesLeft(move.uses, used[move.id] ?? move.used, this.#clock) !== 0;
  }

  #spend({ used, reloadedIn }: Warrior, move: Move): void {
    if (move.reloadRounds > 1) reloadedIn[move.id] = this.rounds + move.reloadRounds;
    if (!move.limited) return;
    used[move.id] = afterUse(move.uses, used[move.id] ?? move.used, this.#clock);
    // Once this has run out, they may turn to something that does more.
    if (move.uses.rechargeRounds === null) this.lively = true;
  }

  #tableFor({ kind: attacker, roundsFought }: Warrior, move: Move, victim: Warrior): HitTable {
    const shoots = move.aim === "missile";
    const wears = this.#tiring || move.edgeRounds !== undefined;
    const attackers = shoots || this.apart ? 1 : victim.attackers;
    const tables = (move.tables[shoots ? this.#steps : wears ? roundsFought : 0] ??= []);
    return (tables[attackers * this.#kinds + victim.kind.index] ??= this.#tables.for({
      attacker,
      move,
      defender: victim.kind,
      attackers,
      roundsFought,
      rangeM: this.#rangeM,
    }));
  }

  /** A blow or a shot, which must hit. */
  #aim(attacker: Warrior, move: Move, victim: Warrior): void {
    const table = this.#tableFor(attacker, move, victim);
    this.blows++;
    if (table.harmful) this.lively = true;
    const die = this.die(20);
    if (!hits(die, table.needed)) return;
    const row = table.rows[die - 1];
    const damage = row?.length ? row[this.die(row.length) - 1] : undefined;
    if (damage && !move.hasSequel) this.#shock(victim, table.formidability, damage);
    else this.#suffer(victim, move, this.#rollChain(move, table.formidability), damage);
  }

  /** What needs no roll to hit. One roll of its powers serves for all whom it catches. */
  #unleash(move: Move, victims: readonly Warrior[]): void {
    const chain = this.#rollChain(move, 1);
    for (const victim of victims) {
      this.blows++;
      if (victim.kind.isOpenTo(move, false)) this.lively = true;
      this.#suffer(victim, move, chain);
    }
  }

  #rollChain({ chain, power }: Move, formidability: number): Assault<number>[] {
    return chain.map(({ assault, formula }, step) =>
      step === 0 && power !== null
        ? { ...assault, formidability, power: 0 }
        : { ...assault, power: rollPower(formula, this.die) },
    );
  }

  /** `blow` is the damage of the damage roll, which is the first link if there is one. */
  #suffer(victim: Warrior, move: Move, chain: readonly Assault<number>[], blow?: Damage): void {
    const answers: (Change | undefined)[] = [];
    let disabled = move.disablesAt === AT_ONCE;
    for (const [step, { cause }] of move.chain.entries()) {
      const sent = chain[step];
      const assault = sent && cause >= 0 ? secondaryAfter(sent, answers[cause]) : sent;
      if (!assault) continue;
      const protection = protectionFrom(assault, victim.kind.protection, false);
      const damage = (step === 0 && blow) || damageRange(assault.power, protection);
      const lost =
        assault.kind === "shock"
          ? this.#shock(victim, assault.formidability, damage, protection.coverPercent)
          : this.#resist(victim, assault, damage, protection.coverPercent);
      if (lost === DODGED) continue;
      answers[step] = { kind: "take", hp: -lost };
      disabled ||= step === move.disablesAt;
    }
    if (disabled) this.fell(victim, false);
  }

  /** These three return the hit points lost, or `DODGED`. */
  #shock(victim: Warrior, formidability: number, damage: Damage, cover = victim.kind.figures.coverPercent): number {
    const able = victim.awake && canPay(victim.dp, formidability);
    if (!able || !wantsToDodge(victim.kind.figures.dodges, damage.most, victim.hp))
      return this.#injure(victim, damage, cover);
    victim.dp -= formidability;
    victim.dpSpent += formidability;
    return DODGED;
  }

  #resist(victim: Warrior, assault: Assault<number>, damage: Damage, cover: number): number {
    if (this.die(20) >= rollToResist(assault, victim.kind.figures).needed) return DODGED;
    return assault.power > 0 ? this.#injure(victim, damage, cover) : 0;
  }

  #injure(victim: Warrior, { least, most }: Damage, coverPercent: number): number {
    const lost = coverPercent < 100 && landsOnArmor(this.die(10), coverPercent) ? least : most;
    victim.hp -= lost;
    if (lost && isWounded(victim.hp)) this.#wound(victim);
    return lost;
  }

  #wound(victim: Warrior): void {
    const { maxHp, tou } = victim.kind.figures;
    const conscious = staysConscious({ severity: this.die(20), die: this.die(20), tou });
    victim.wounded = true;
    victim.dead = isDead(victim.hp, maxHp);
    victim.awake &&= conscious && !victim.dead;
    this.fell(victim, victim.awake);
  }
}
