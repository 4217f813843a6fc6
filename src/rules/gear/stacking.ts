import { spelled } from "../spelled.ts";
import type { Shape } from "../stored.ts";

/** What decides whether two items are the same thing. */
export interface Thing {
  name: string;
  type: string;
  img?: string | null;
  system: object;
  effects: readonly object[];
  flags: object;
}

export const THING: Shape<Thing> = {
  name: "text",
  type: "text",
  img: "text?",
  system: "object",
  effects: "list",
  flags: "object",
};

/** How many there are, where they are kept, and where their figures came from. */
const INCIDENTAL = ["quantity", "spent", "packed", "evidence", "identifier"];
/** What Foundry notes on each copy of an effect. */
const INCIDENTAL_TO_EFFECTS = ["_id", "_stats", "origin", "sort", "start"];
const INCIDENTAL_TO_DURATIONS = ["startTime", "startRound", "startTurn", "combat"];
/** Our own bookkeeping and Foundry's. Another package's flags may be what makes an item special. */
const INCIDENTAL_FLAGS = ["saga", "core"];

function without(fields: object = {}, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

function essenceOf({ name, type, img, system, effects, flags }: Thing): string {
  const spelledEffects = effects.map((effect: { duration?: object; flags?: object }) =>
    spelled({
      ...without(effect, INCIDENTAL_TO_EFFECTS),
      duration: without(effect.duration, INCIDENTAL_TO_DURATIONS),
      flags: without(effect.flags, INCIDENTAL_FLAGS),
    }),
  );
  return spelled([
    name,
    type,
    img,
    // Once it is known, what it used to look like makes no difference.
    without(system, "unidentified" in system && system.unidentified ? INCIDENTAL : [...INCIDENTAL, "otherFace"]),
    without(flags, INCIDENTAL_FLAGS),
    spelledEffects.sort(),
  ]);
}

export function isSameThing(one: Thing, other: Thing): boolean {
  return one.name === other.name && essenceOf(one) === essenceOf(other);
}
