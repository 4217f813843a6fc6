import { identifierFrom } from "../identifier.ts";
import { LIGHTS } from "../light/light.ts";
import { Refusal } from "../refusal.ts";
import { presetOf, type Situation } from "./skill-roll.ts";
import type { Skill } from "./skills.ts";

export interface Secrecy {
  /** Only the GM is shown the difficulty. */
  secret: boolean;
  /** Only the GM is shown the result. */
  blind: boolean;
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s;"“”]+/).flatMap((word) => word.replace(/,$/, "") || []);
}

export function secrecyIn(text: string): Secrecy {
  const words = wordsOf(text.toLowerCase()).slice(1);
  return { secret: words.includes("secret"), blind: words.includes("blind") };
}

function wholeAfter(word: string, typed = "", least = -Infinity): number {
  const value = Number(typed.replace("−", "-"));
  if (/^[+−-]?\d{1,3}$/.test(typed) && value >= least) return value;
  throw new Refusal("SAGA.Refusal.skillLinkNumber", { word, typed });
}

/** Takes from the start of `words` the longest run that names one of a skill's feats or circumstances. */
function takePreset({ presets }: Skill, words: string[]): Skill["presets"][number] | undefined {
  const spelled = (text: string): string => identifierFrom(text).replaceAll(",", "");
  for (let count = words.length; count; count--) {
    const wanted = spelled(words.slice(0, count).join(" "));
    const preset = presets.find(({ identifier, name }) => [identifier, name].map(spelled).includes(wanted));
    if (!preset) continue;
    words.splice(0, count);
    return preset;
  }
  return undefined;
}

/** Reads `openLocks dwarf-made lock, dark, +2, secret`, whose first word has named the skill. */
export function parseSkillLink(skill: Skill, text: string): Situation {
  const words = wordsOf(text).slice(1);
  const situation: Situation & { circumstances: string[]; adjustment: number } = { circumstances: [], adjustment: 0 };
  let difficulty: number | undefined;
  while (words.length) {
    const preset = takePreset(skill, words);
    if (preset?.kind === "feat") situation.feat = preset.identifier;
    else if (preset) situation.circumstances.push(preset.identifier);
    if (preset) continue;
    const typed = words.shift() ?? "";
    const word = typed.toLowerCase();
    const light = LIGHTS.find((name) => name === word);
    if (light) situation.light = light;
    else if (/^[+−-]\d/.test(word)) situation.adjustment += wholeAfter(word.charAt(0), word);
    else if (word === "difficulty") difficulty = wholeAfter(word, words.shift());
    else if (word === "against" && skill.opposition !== "none") situation.opposed = wholeAfter(word, words.shift());
    else if (word === "hours" && skill.hours) situation.hours = wholeAfter(word, words.shift(), 1);
    else if (word !== "secret" && word !== "blind") throw new Refusal("SAGA.Refusal.skillLinkWord", { word: typed });
  }
  const usual = situation.feat ? presetOf(skill, "feat", situation.feat).value : skill.difficulty;
  return { ...situation, adjustment: situation.adjustment + (difficulty ?? usual) - usual };
}

export interface PoolLink {
  /** An attribute, a skill or a sub-skill. */
  trait: string;
  /** For someone who lacks that skill. */
  attribute?: string;
  needed?: number;
  against?: string;
}

const POOL_WORDS = /^(with|needs|against|secret|blind)$/i;

/** The words that name what is rolled. */
export function poolTraitIn(text: string): string {
  const words = wordsOf(text);
  const end = words.findIndex((word, index) => index && POOL_WORDS.test(word));
  return words.slice(0, end < 0 ? undefined : end).join(" ");
}

/** Reads `Stealth with dexterity needs 2`, or `wit against 3@6`. One success is needed unless it says otherwise. */
export function parsePoolLink(text: string): PoolLink {
  const link: PoolLink = { trait: poolTraitIn(text) };
  const words = wordsOf(text).slice(wordsOf(link.trait).length);
  for (let typed = words.shift(); typed; typed = words.shift()) {
    const word = typed.toLowerCase();
    if (word === "needs") link.needed = wholeAfter(word, words.shift(), 1);
    else if (word === "with" && words.length) link.attribute = words.shift();
    else if (word === "against" && words.length) link.against = words.shift();
    else if (word !== "secret" && word !== "blind") throw new Refusal("SAGA.Refusal.poolLinkWord", { word: typed });
  }
  return link.against ? link : { needed: 1, ...link };
}
