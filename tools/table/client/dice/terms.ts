import type { Data, Loose } from "../../common/loose.ts";
import { deepClone } from "../../common/objects.ts";

const MAX_DICE = 999;
const MAX_EXPLOSIONS = 1000;
const MODIFIER = /([a-z]+)([^a-z\s()+\-*/]*)/gi;

export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  success?: boolean;
  discarded?: boolean;
  exploded?: boolean;
}

export class RollTerm {
  [attribute: string]: Loose;
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: Data = {}) {
    this.options = options;
  }

  static fromData(data: Data): RollTerm {
    const termClass = CONFIG.Dice.termTypes[data.class];
    if (!termClass) throw new Error(`${data.class} is not a known kind of roll term`);
    return Object.assign(new termClass(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(options: Data = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  _evaluate(_options: Data): void {}

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(attributes) };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: Data) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** A word that the parser accepts and evaluation then refuses. */
export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor(data: Data) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  _evaluate(): void {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

function passes(result: number, comparison: string, target: number): boolean {
  return (
    (comparison.includes("=") && result === target) ||
    (comparison.includes("<") && result < target) ||
    (comparison.includes(">") && result > target)
  );
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: Data = {}) {
    super({ options });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => (active ? sum + (count ?? result) : sum), 0);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  _evaluate({ minimize, maximize }: Data): void {
    if (this.number > MAX_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} requested results`);
    while (this.results.length < this.number) {
      this.results.push({
        result: minimize ? Math.min(1, this.faces) : maximize ? this.faces : this.randomFace(),
        active: true,
      });
    }
    for (const modifier of this.modifiers) this.#modify(modifier);
  }

  #modify(modifier: string): void {
    const [, name, comparison, digits] = /^([a-z]+)([<>=]*)(\d*)$/.exec(modifier.toLowerCase()) ?? [];
    const hit = ({ result }: DieResult): boolean =>
      passes(result, comparison || "=", digits ? Number(digits) : this.faces);
    const active = this.results.filter((die) => die.active);
    if (["k", "kh", "kl"].includes(name)) {
      const best = active.toSorted((a, b) => (name === "kl" ? a.result - b.result : b.result - a.result));
      for (const die of best.slice(Number(digits) || 1)) Object.assign(die, { active: false, discarded: true });
    } else if (name === "cs") {
      for (const die of active) Object.assign(die, { success: hit(die), count: hit(die) ? 1 : 0 });
    } else if (name === "x" || name === "xo") {
      for (const die of name === "x" ? this.results : active) {
        if (!die.active || !hit(die)) continue;
        if (this.results.length > this.number + MAX_EXPLOSIONS)
          throw new Error("Maximum recursion depth for exploding dice roll exceeded");
        die.exploded = true;
        this.results.push({ result: this.randomFace(), active: true });
      }
    } else throw new Error(`The practice table does not offer the dice modifier "${modifier}"`);
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  getResultCSS({ result, success, discarded, exploded }: DieResult): (string | null)[] {
    const judged = success !== undefined;
    const marks = { success, exploded, discarded, min: !judged && result === 1, max: !judged && result === this.faces };
    return ["die", `d${this.faces}`, ...Object.entries(marks).map(([mark, applies]) => (applies ? mark : null))];
  }

  getTooltipData(): Data {
    const rolls = this.results.map((die) => ({
      result: this.getResultLabel(die),
      classes: this.getResultCSS(die).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {}

export function splitModifiers(text: string): string[] {
  return text.match(MODIFIER) ?? [];
}
