import type { Data, Loose } from "../../common/loose.ts";
import { getProperty } from "../../common/objects.ts";
import { generation } from "../release.ts";
import { getDocumentClass } from "../uuid.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { askForDice } from "./resolver.ts";
import { DiceTerm, RollTerm } from "./terms.ts";

const DATA_REFERENCE = /@([a-z.0-9_-]+)/gi;

function renderTemplate(path: string, context: Data): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(path, context);
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total?: number;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = (this.constructor as typeof Roll).parse(formula, data);
    this._formula = this.resetFormula();
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula = "", data: Data = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(DATA_REFERENCE, (reference, path) =>
      String(getProperty(data, path) ?? missing ?? reference).trim(),
    );
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(DATA_REFERENCE, "1"))._evaluateTerms({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  /** A saved roll is constructed again from its formula, by the registered class of the same name. */
  static fromData(data: Data): Roll {
    if (data.class && data.class !== this.name) {
      const rollClass = CONFIG.Dice.rolls.find(({ name }: typeof Roll) => name === data.class);
      if (!rollClass) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
      return rollClass.fromData(data);
    }
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term: Data) => RollTerm.fromData(JSON.parse(JSON.stringify(term))));
    return (data.evaluated ?? true) ? Object.assign(roll, { _total: data.total, _evaluated: true }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return (this.constructor as typeof Roll).getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? term : (term.dice ?? [])));
  }

  get total(): number | undefined {
    return this._total;
  }

  resetFormula(): string {
    return (this._formula = (this.constructor as typeof Roll).getFormula(this.terms));
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  async evaluate(options: Data = {}): Promise<this> {
    const { allowInteractive = true, minimize, maximize } = options;
    await (allowInteractive && !minimize && !maximize && !this._evaluated && askForDice(this.dice));
    return this._evaluateTerms(options);
  }

  _evaluateTerms(options: Data): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    return this;
  }

  async getTooltip(): Promise<string> {
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, {
      parts: this.dice.map((die) => die.getTooltipData()),
    });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    const user = game.user.id;
    if (isPrivate) return { formula: "???", flavor: null, user, tooltip: "", total: "?" };
    const total = Math.round(this.total! * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = (this.constructor as typeof Roll).CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(data: Data = {}, { rollMode, messageMode, create = true }: Data = {}): Promise<Loose> {
    if (!this._evaluated)
      await this.evaluate({ allowInteractive: rollMode !== "blindroll" && messageMode !== "blind" });
    const messageClass = getDocumentClass("ChatMessage");
    const message = new messageClass({
      author: game.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
    });
    if (generation < 14 || rollMode) message.applyRollMode(rollMode ?? "roll");
    else message.applyMode(messageMode);
    return create ? messageClass.create(message) : message.toObject();
  }

  toAnchor({
    attrs = {},
    dataset = {},
    classes = [],
    label,
    icon = "fa-solid fa-dice-d20",
  }: Data = {}): HTMLAnchorElement {
    const anchor = document.createElement("a");
    anchor.classList.add("inline-roll", "inline-result", ...classes);
    for (const [name, value] of Object.entries(attrs)) anchor.setAttribute(name, String(value));
    Object.assign(anchor.dataset, { roll: escape(JSON.stringify(this)), tooltipText: this.formula, ...dataset });
    const picture = Object.assign(document.createElement("i"), { className: icon, inert: true });
    anchor.append(picture, label ? `${label}: ${this.total}` : String(this.total));
    return anchor;
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }
}
