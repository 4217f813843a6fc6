import { INITIATIVE_DIE, keepsBlow } from "../../encounter/initiative.ts";
import type { Die } from "../../pool/pool.ts";
import { type Camp, MAX_ROUNDS, type Orders, type Troop } from "./encounter.ts";

export const ENDINGS = ["party", "foes", "both", "stalemate"] as const;
export type Ending = (typeof ENDINGS)[number];

// These are numbers because every blow tests them, and V8 tests a number several times faster than a flag.
const STANDING = 0;
/** No longer attacked, but with a blow left in that round. */
const FALLING = 1;
const GONE = 2;
type Footing = typeof STANDING | typeof FALLING | typeof GONE;

const WITH_SIDE = 0;
const FIRST = 1;
type Phase = typeof WITH_SIDE | typeof FIRST;

/** One fighter of a simulated fight. A fight reuses them from trial to trial. */
export abstract class Pawn {
  opponent: this = this;
  attackers = 0;
  phase: Phase = WITH_SIDE;
  footing: Footing = STANDING;
  wounded = false;
  dead = false;
  dpSpent = 0;

  constructor(
    readonly troop: number,
    readonly side: Camp,
  ) {}

  /** Out of the fight. */
  get down(): boolean {
    return this.footing !== STANDING;
  }

  /** Back to how they entered the fight. */
  abstract refresh(): void;

  /** Before every trial, whether refreshed or not. */
  rest?(): void;
}

/** A side's fighters, and the order in which its enemies come at them. */
class Line<F extends Pawn> {
  readonly members: F[];
  standing = 0;
  cursor = 0;
  readonly #stride: number;

  constructor(members: F[], focusedOn: boolean) {
    this.members = members;
    this.#stride = focusedOn ? 0 : 1;
  }

  /** The next who is standing. There must be one. */
  next(): F {
    for (let place = this.cursor; ; place++) {
      if (place === this.members.length) place = 0;
      const member = this.members[place];
      if (member === undefined || member.down) continue;
      this.cursor = place + this.#stride;
      return member;
    }
  }
}

/** How every trial begins. */
interface Opening<F> {
  places: { fighter: F; opponent: F; attackers: number; phase: Phase }[];
  partyCursor: number;
  foesCursor: number;
  someoneLeads: boolean;
}

/** Rounds, initiative and who fights whom, which are alike in both games. Each game supplies its blows. */
export abstract class Fight<F extends Pawn = Pawn> {
  readonly fighters: F[];
  /** Of the latest trial. */
  rounds = 0;
  /** Of all trials. */
  blows = 0;
  protected readonly die: Die;
  /** Whether anything in this round could have brought the end nearer. */
  protected lively = false;
  /** So many rounds in a row that are not lively make a stalemate. */
  protected patience = 1;
  /** What the sides must yet close before they come to blows, rounded up. */
  protected metresToGo = 0;
  protected simultaneous = false;
  readonly #party: Line<F>;
  readonly #foes: Line<F>;
  readonly #rerolls: boolean;
  readonly #opening: Opening<F>;
  /** Its first `#size` places hold those who began this round standing: the party, and from `#firstFoe` the foes. */
  readonly #ranks: F[];
  #size: number;
  #firstFoe = 0;
  #partyLead = 0;
  #someoneFell = false;
  /** When false, the first strikers' phase can be skipped. */
  #someoneLeads = false;

  constructor(fighters: F[], troops: readonly Troop<unknown>[], { targeting, initiative }: Orders, die: Die) {
    const on = (camp: Camp): F[] => fighters.filter(({ side }) => side === camp);
    this.#party = new Line(on("party"), targeting?.foes === "focus");
    this.#foes = new Line(on("foes"), targeting?.party === "focus");
    this.#rerolls = initiative !== "fight";
    this.fighters = [...this.#party.members, ...this.#foes.members];
    this.die = die;
    const membersOf = troops.map((_, index) => fighters.filter(({ troop }) => troop === index));
    for (const fighter of this.fighters) {
      const place = troops[fighter.troop]?.opponents?.[membersOf[fighter.troop]?.indexOf(fighter) ?? -1];
      const named = place && membersOf[place.troop]?.[place.member];
      fighter.opponent = named && named.side !== fighter.side ? named : this.#enemiesOf(fighter).next();
    }
    this.#ranks = [...this.fighters];
    this.#size = this.#ranks.length;
    this.#closeRanks();
    this.#opening = {
      places: this.fighters.map((fighter) => {
        const { opponent, attackers, phase } = fighter;
        return { fighter, opponent, attackers, phase };
      }),
      partyCursor: this.#party.cursor,
      foesCursor: this.#foes.cursor,
      someoneLeads: this.#someoneLeads,
    };
  }

  /** While they are, nobody strikes first. */
  protected get apart(): boolean {
    return this.metresToGo > 0;
  }

  /** All that a fighter does in one round. */
  protected abstract act(fighter: F): void;

  /** Whether one is so much the better as to strike first against the other. The constructor asks this too. */
  protected abstract leads(one: F, other: F): boolean;

  protected beginRound?(): void;

  /** Plays one trial. In a relay, whoever was left standing by the last one keeps their hurts. */
  play(relay = false): Ending {
    const party = this.#party;
    const foes = this.#foes;
    this.#takePlaces(relay);
    let dull = 0;
    do {
      this.rounds++;
      this.lively = false;
      this.#playRound();
      dull = this.lively ? 0 : dull + 1;
    } while (party.standing && foes.standing && dull < this.patience && this.rounds < MAX_ROUNDS);
    if (party.standing) return foes.standing ? "stalemate" : "party";
    return foes.standing ? "foes" : "both";
  }

  /** Someone who is falling may be hurt again, and lose the blow that they had kept. */
  protected fell(fighter: F, conscious: boolean): void {
    if (fighter.footing === GONE) return;
    if (fighter.footing === STANDING) (fighter.side === "party" ? this.#party : this.#foes).standing--;
    fighter.footing = FALLING;
    this.#someoneFell = true;
    if (keepsBlow(conscious, this.simultaneous && (this.apart || fighter.phase === WITH_SIDE))) return;
    fighter.footing = GONE;
    fighter.opponent.attackers--;
  }

  /** Their opponent, or the next enemy once that one has fallen. */
  protected targetOf(fighter: F): F | undefined {
    if (!fighter.opponent.down) return fighter.opponent;
    const enemies = this.#enemiesOf(fighter);
    if (!enemies.standing) return undefined;
    fighter.opponent = enemies.next();
    fighter.opponent.attackers++;
    return fighter.opponent;
  }

  /** Up to so many who are standing: this one, and their neighbours down the line. */
  protected around(first: F, count: number): F[] {
    const { members } = first.side === "party" ? this.#party : this.#foes;
    const found: F[] = [];
    for (let start = members.indexOf(first), step = 0; step < members.length && found.length < count; step++) {
      const member = members[(start + step) % members.length];
      if (member && !member.down) found.push(member);
    }
    return found;
  }

  #takePlaces(relay: boolean): void {
    const ranks = this.#ranks;
    let size = 0;
    for (const { fighter, opponent, attackers, phase } of this.#opening.places) {
      if (!relay || fighter.down) fighter.refresh();
      fighter.rest?.();
      fighter.footing = STANDING;
      fighter.opponent = opponent;
      fighter.attackers = attackers;
      fighter.phase = phase;
      ranks[size++] = fighter;
    }
    this.#party.standing = this.#firstFoe = this.#party.members.length;
    this.#foes.standing = this.#foes.members.length;
    this.#party.cursor = this.#opening.partyCursor;
    this.#foes.cursor = this.#opening.foesCursor;
    this.#someoneLeads = this.#opening.someoneLeads;
    this.#someoneFell = false;
    this.#size = size;
    this.rounds = 0;
  }

  #playRound(): void {
    this.simultaneous = false;
    this.beginRound?.();
    if (!this.#party.standing || !this.#foes.standing) return;
    if (this.#someoneFell) this.#closeRanks();
    if (this.#rerolls || this.rounds === 1) this.#partyLead = this.die(INITIATIVE_DIE) - this.die(INITIATIVE_DIE);
    if (this.#someoneLeads && !this.apart) this.#attackFrom(0, FIRST);
    this.simultaneous = this.#partyLead === 0;
    this.#attackFrom(this.#partyLead < 0 ? this.#firstFoe : 0, WITH_SIDE);
  }

  /** The fallen leave, those who fought them turn to someone else, and outnumbering and leads are counted anew. */
  #closeRanks(): void {
    const ranks = this.#ranks;
    let size = 0;
    for (let place = 0; place < this.#size; place++) {
      const fighter = ranks[place];
      if (fighter === undefined || fighter.down) continue;
      fighter.phase = FIRST;
      fighter.attackers = 0;
      ranks[size++] = fighter;
    }
    this.#someoneLeads = false;
    for (let place = 0; place < size; place++) {
      const fighter = ranks[place];
      if (fighter === undefined) continue;
      if (fighter.opponent.down) fighter.opponent = this.#enemiesOf(fighter).next();
      const { opponent } = fighter;
      opponent.attackers++;
      if (!this.leads(fighter, opponent)) fighter.phase = WITH_SIDE;
      if (!this.leads(opponent, fighter)) opponent.phase = WITH_SIDE;
      if (fighter.phase === FIRST) this.#someoneLeads = true;
    }
    this.#size = size;
    this.#firstFoe = this.#party.standing;
    this.#someoneFell = false;
  }

  /** Goes once round the ranks, for the first strikers or for all the rest. */
  #attackFrom(start: number, phase: Phase): void {
    const ranks = this.#ranks;
    const size = this.#size;
    for (let turn = start, left = size; left > 0; left--) {
      const fighter = ranks[turn++];
      if (turn === size) turn = 0;
      if (fighter === undefined || fighter.footing === GONE) continue;
      if (fighter.phase === phase || this.apart) this.act(fighter);
    }
  }

  #enemiesOf({ side }: F): Line<F> {
    return side === "party" ? this.#foes : this.#party;
  }
}

/** One fighter for each head. Troops with the same figures share one kind, and so all that is worked out for it. */
export function muster<Figures, Kind, F>(
  troops: readonly Troop<Figures>[],
  makeKind: (figures: Figures, index: number) => Kind,
  makeFighter: (troop: number, side: Camp, kind: Kind) => F,
): F[] {
  const kinds = new Map<string, Kind>();
  return troops.flatMap(({ side, count, figures }, troop) => {
    const key = JSON.stringify(figures);
    const kind = kinds.get(key) ?? makeKind(figures, kinds.size);
    kinds.set(key, kind);
    return Array.from({ length: count }, () => makeFighter(troop, side, kind));
  });
}
