import { INITIATIVE_DIE, keepsBlow } from "../combat/initiative.ts";
import type { Die } from "../pool/pool.ts";
import { type Camp, MAX_ROUNDS, type Orders, type Troop } from "./encounter.ts";

export const ENDINGS = ["party", "foes", "both", "stalemate"] as const;
export type Ending = (typeof ENDINGS)[number];

/** One figure on the field. A fight reuses its fighters from trial to trial, and allocates nothing as it goes. */
export abstract class Fighter {
  opponent: this = this;
  /** Whom they face at the start of every trial. */
  firstOpponent: this = this;
  attackers = 0;
  strikesFirst = false;
  /** Out of the fight, and so no longer attacked. */
  down = false;
  /** Past striking. One who is down may have a blow left in that round. */
  gone = false;
  wounded = false;
  dead = false;
  dpSpent = 0;

  constructor(
    readonly troop: number,
    readonly side: Camp,
  ) {}

  /** Back to how they entered the fight. */
  abstract refresh(): void;
}

/** A side's fighters, and the order in which its enemies come at them. */
class Line<F extends Fighter> {
  readonly members: F[];
  standing = 0;
  cursor = 0;
  roll = 0;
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
      if (!member || member.down) continue;
      this.cursor = place + this.#stride;
      return member;
    }
  }
}

/** Rounds, initiative and who fights whom, which are alike in both games. Each game supplies its blows. */
export abstract class Fight<F extends Fighter = Fighter> {
  readonly fighters: F[];
  /** Of the latest trial. */
  rounds = 0;
  /** Of all trials. */
  blows = 0;
  protected readonly die: Die;
  /** Whether anything in this round could have brought the end nearer. */
  protected lively = false;
  protected simultaneous = false;
  readonly #party: Line<F>;
  readonly #foes: Line<F>;
  readonly #rerolls: boolean;
  readonly #firstCursors: [party: number, foes: number];
  #someoneFell = false;
  #someoneLeads = false;

  constructor(fighters: F[], troops: readonly Troop<unknown>[], { targeting, initiative }: Orders, die: Die) {
    const on = (camp: Camp): F[] => fighters.filter(({ side }) => side === camp);
    this.#party = new Line(on("party"), targeting?.foes === "focus");
    this.#foes = new Line(on("foes"), targeting?.party === "focus");
    this.#rerolls = initiative !== "fight";
    this.fighters = [...this.#party.members, ...this.#foes.members];
    this.die = die;
    for (const fighter of this.fighters) {
      const enemies = fighter.side === "party" ? this.#foes : this.#party;
      const named = troops[fighter.troop]?.opponent;
      fighter.firstOpponent = enemies.members.find(({ troop }) => troop === named) ?? enemies.next();
    }
    this.#firstCursors = [this.#party.cursor, this.#foes.cursor];
  }

  protected abstract strike(attacker: F, defender: F): void;

  /** Whether one is so much the better as to strike first against the other. */
  protected abstract leads(one: F, other: F): boolean;

  protected beginRound?(): void;

  /** Plays one trial. In a relay, whoever was left standing by the last one keeps their hurts. */
  play(relay = false): Ending {
    const party = this.#party;
    const foes = this.#foes;
    this.#takePlaces(relay);
    do {
      this.rounds++;
      this.lively = false;
      this.#playRound();
    } while (party.standing && foes.standing && this.lively && this.rounds < MAX_ROUNDS);
    if (party.standing) return foes.standing ? "stalemate" : "party";
    return foes.standing ? "foes" : "both";
  }

  protected fell(fighter: F, conscious: boolean): void {
    fighter.down = true;
    this.#someoneFell = true;
    (fighter.side === "party" ? this.#party : this.#foes).standing--;
    if (keepsBlow(conscious, this.simultaneous && !fighter.strikesFirst)) return;
    fighter.gone = true;
    fighter.opponent.attackers--;
  }

  #takePlaces(relay: boolean): void {
    for (const fighter of this.fighters) {
      if (!relay || fighter.down) fighter.refresh();
      fighter.down = fighter.gone = false;
      fighter.opponent = fighter.firstOpponent;
    }
    this.#party.standing = this.#party.members.length;
    this.#foes.standing = this.#foes.members.length;
    this.#party.cursor = this.#firstCursors[0];
    this.#foes.cursor = this.#firstCursors[1];
    this.#someoneFell = true;
    this.rounds = 0;
  }

  #playRound(): void {
    const party = this.#party;
    const foes = this.#foes;
    this.simultaneous = false;
    this.beginRound?.();
    if (!party.standing || !foes.standing) return;
    if (this.#someoneFell) this.#closeRanks();
    if (this.#rerolls || this.rounds === 1) {
      party.roll = this.die(INITIATIVE_DIE);
      foes.roll = this.die(INITIATIVE_DIE);
    }
    if (this.#someoneLeads) {
      this.#attack(party, foes, true);
      this.#attack(foes, party, true);
    }
    this.simultaneous = party.roll === foes.roll;
    const earlier = foes.roll > party.roll ? foes : party;
    const later = earlier === party ? foes : party;
    this.#attack(earlier, later, false);
    this.#attack(later, earlier, false);
  }

  /** The fallen leave, those who fought them turn to someone else, and outnumbering and leads are counted anew. */
  #closeRanks(): void {
    const { fighters } = this;
    for (const fighter of fighters) {
      fighter.gone = fighter.down;
      fighter.strikesFirst = !fighter.down;
      fighter.attackers = 0;
    }
    for (const fighter of fighters) {
      if (fighter.gone) continue;
      if (fighter.opponent.down) fighter.opponent = (fighter.side === "party" ? this.#foes : this.#party).next();
      const { opponent } = fighter;
      opponent.attackers++;
      fighter.strikesFirst &&= this.leads(fighter, opponent);
      opponent.strikesFirst &&= this.leads(opponent, fighter);
    }
    this.#someoneLeads = fighters.some(({ strikesFirst }) => strikesFirst);
    this.#someoneFell = false;
  }

  #attack({ members }: Line<F>, enemies: Line<F>, firstStrike: boolean): void {
    for (const fighter of members) {
      if (fighter.gone || fighter.strikesFirst !== firstStrike) continue;
      if (fighter.opponent.down) {
        if (!enemies.standing) return;
        fighter.opponent = enemies.next();
        fighter.opponent.attackers++;
      }
      this.blows++;
      this.strike(fighter, fighter.opponent);
    }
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
