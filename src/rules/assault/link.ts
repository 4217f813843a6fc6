import { ATTRIBUTES } from "../advancement/attributes.ts";
import { type Area, areaText, parseArea } from "../areas/area.ts";
import { Refusal } from "../refusal.ts";
import { type Assault, ASSAULT_KINDS, MAX_ASSAULTS, PLAIN_ASSAULT } from "./assault.ts";
import { WOUND_KINDS } from "../health/wounds.ts";

const SWITCHES = { armor: "armorApplies", poison: "needsDamage", scaled: "levelFromDamage", secret: "secret" } as const;

function among<T extends string>(choices: readonly T[], word: string): T | undefined {
  return choices.find((choice) => choice === word);
}

function wholeNumber(word: string, typed = "", least: number): number {
  if (/^\d{1,3}$/.test(typed) && Number(typed) >= least) return Number(typed);
  throw new Refusal("SAGA.Refusal.linkNumber", { word, typed, least });
}

function parseAssault(text: string): Assault {
  const [, figures = text, name = ""] = /^(.*?)\snamed\s(.*)$/is.exec(text) ?? [];
  const words = figures.trim().split(/[\s,=]+/);
  const depth = words.findIndex((word) => word.toLowerCase() !== "then");
  const kind = among(ASSAULT_KINDS, words[depth]?.toLowerCase() ?? "");
  if (!kind) throw new Refusal("SAGA.Refusal.linkKind", { text: text.trim() });

  const assault: Assault = { ...PLAIN_ASSAULT, kind, depth, name: name.trim() };
  const rest = words.slice(depth + 1).filter(Boolean);
  for (let typed = rest.shift(); typed; typed = rest.shift()) {
    const word = typed.toLowerCase();
    const [attribute, wound] = [among(ATTRIBUTES, word), among(WOUND_KINDS, word)];
    if (word === "power" && !rest.length) throw new Refusal("SAGA.Refusal.linkPower");
    if (word === "power") assault.power = rest.shift() ?? "";
    else if (word === "formidability") assault.formidability = wholeNumber(word, rest.shift(), 1);
    else if (word === "level") assault.level = wholeNumber(word, rest.shift(), 0);
    else if (attribute) assault.attribute = attribute;
    else if (wound) assault.wound = wound;
    else if (Object.hasOwn(SWITCHES, word)) assault[SWITCHES[word as keyof typeof SWITCHES]] = true;
    else throw new Refusal("SAGA.Refusal.linkWord", { word: typed });
  }
  return assault;
}

/** Reads `shock formidability 2 power 18 armor; then risk level 6 named Catching fire`. Each `then` is a step deeper. */
export function parseChain(text: string): Assault[] {
  const steps = text.split(";").filter((step) => step.trim());
  if (!steps.length || steps.length > MAX_ASSAULTS)
    throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
  return steps.map(parseAssault);
}

/** Reads `fall 10` or `climb 12.5 m`. Null for any other text. */
export function parseFall(text: string): { metres: number; climbing: boolean } | null {
  const [, kind, typed = ""] = /^\s*(fall|climb)\b\s*(.*?)\s*$/is.exec(text) ?? [];
  if (!kind) return null;
  const [, metres] = /^(\d{1,5}(?:[.,]\d+)?)\s*m?$/i.exec(typed) ?? [];
  if (!metres) throw new Refusal("SAGA.Refusal.linkHeight", { word: kind, typed });
  return { metres: Number(metres.replace(",", ".")), climbing: kind.toLowerCase() === "climb" };
}

export function namesArea(text: string): boolean {
  return /^\s*(circle|cone|line)/i.test(text);
}

/** Takes the area from the front of `cone 10; shock power 18`, if there is one. */
export function splitArea(text: string): { area: Area | null; text: string } {
  const [first = "", ...rest] = text.split(";");
  return namesArea(text) ? { area: parseArea(first), text: rest.join(";") } : { area: null, text };
}

export function withArea(area: Area | null, text: string): string {
  return area ? `${areaText(area)}; ${text}` : text;
}

function formatAssault(assault: Assault): string {
  const { kind, depth, formidability, level, attribute, wound } = assault;
  const injures = kind !== "hazard" && assault.power !== "0";
  const name = assault.name.replace(/[;[\]{}]/g, " ").trim();
  return [
    ...Array.from({ length: depth }, () => "then"),
    kind,
    kind === "shock" ? `formidability ${formidability}` : `level ${level}`,
    kind === "hazard" && attribute,
    injures && `power ${assault.power.replace(/\[.*?\]|\s/g, "")}`,
    injures && wound !== "other" && wound,
    ...Object.entries(SWITCHES).map(([word, key]) => assault[key] && word),
    name && `named ${name}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function formatChain(chain: readonly Assault[]): string {
  return chain.map(formatAssault).join("; ");
}
