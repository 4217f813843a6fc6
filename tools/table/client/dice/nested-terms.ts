import type { Data, Loose } from "../../common/loose.ts";
import { RollTerm } from "./terms.ts";

const revive = (data: Data): Loose => foundry.dice.Roll.fromData(data);

/** As in Foundry, what stands in brackets is a roll of its own, made by the default Roll class. */
const innerRoll = (formula: string): Loose => foundry.dice.Roll.create(formula);

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor(data: Data) {
    super(data);
    this.term = data.term;
    this.roll = data.roll ? revive(data.roll) : innerRoll(data.term);
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get dice(): RollTerm[] {
    return this.roll.dice;
  }

  get total(): number {
    return this.roll.total;
  }

  _evaluate(options: Data): void {
    this.roll._evaluateTerms(options);
  }
}

export class FunctionTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls", "result"];

  constructor(data: Data) {
    super(data);
    this.fn = data.fn;
    this.terms = data.terms;
    this.rolls = data.rolls?.map(revive) ?? data.terms.map(innerRoll);
    this.result = data.result;
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get dice(): RollTerm[] {
    return this.rolls.flatMap((roll: Loose) => roll.dice);
  }

  get total(): number {
    return this.result;
  }

  _evaluate(options: Data): void {
    const apply = Object.hasOwn(Math, this.fn) && (Math as Loose)[this.fn];
    if (typeof apply !== "function") throw new Error(`The function "${this.fn}" is not known`);
    this.result = apply(...this.rolls.map((roll: Loose) => roll._evaluateTerms(options).total));
  }
}
