import { requireNumber } from "../arguments.ts";
import { type Rank, RANKS } from "../skills/disciplines.ts";
import { Refusal } from "../refusal.ts";
import { type Advance, gainedIn } from "./history.ts";
import type { Objection } from "./objection.ts";
import { type Named, type Offer, picked, pickObjections, picksOnOffer } from "./picks.ts";
import { eachAttribute, type Scores, totalOf } from "./scores.ts";
import type { Life } from "./species.ts";
import { trainingObjections, trainingPoints } from "./training.ts";

/** A character between one level's choices and the next. */
export interface Adventurer {
  life: Life;
  /** The last level whose choices have been made. */
  level: number;
  untrained: Scores;
  training: Scores;
  /** The training points of levels that were typed in, which are in `untrained` already. */
  typed?: number;
  held: Named[];
}

export interface Choices {
  /** The points added at this level. */
  training: Partial<Scores>;
  /** Each is a discipline's key. */
  picks: Partial<Record<Rank, string>>;
}

/** The disciplines that exist in a world. */
export interface Syllabus {
  disciplines: readonly Named[];
  /** Words a list of skills. */
  skillNames?: (keys: readonly string[]) => string;
}

export interface LevelReview {
  advance: Advance;
  objections: Objection[];
  offers: Offer[];
  after: Adventurer;
  scores: Scores;
}

const NO_ADVANCE: Advance = {
  id: "",
  level: 0,
  training: eachAttribute(() => 0),
  picks: [],
  split: [],
  allowed: false,
  typed: null,
  building: null,
};

/** Points for each attribute, as a macro or another user's request may have written them. */
export function requirePoints(name: string, points: Partial<Scores> | undefined): Scores {
  const bounds = { min: -100, max: 100, integer: true };
  return eachAttribute((attribute) => requireNumber(`${name}.${attribute}`, points?.[attribute] ?? 0, bounds));
}

/** Stands for every level up to `level` in a character whose numbers were typed, so that later ones add only their own. */
export function typedAdvance({ life, training, typed }: Adventurer, level: number): Advance {
  const unspent = trainingPoints(life, level, typed).total - totalOf(training);
  return { ...NO_ADVANCE, level, typed: unspent };
}

/** What the next level's choices would do, and which rules they break. */
export function reviewLevel(before: Adventurer, choices: Choices, { disciplines, skillNames }: Syllabus): LevelReview {
  const level = before.level + 1;
  const added = requirePoints("training", choices.training);
  const training = eachAttribute((name) => before.training[name] + added[name]);
  const scores = eachAttribute((name) => before.untrained[name] + training[name]);

  const offers = picksOnOffer(before.held, disciplines);
  const picks = RANKS.map((rank) => {
    const key = choices.picks?.[rank];
    const offer = offers.find((other) => other.key === key);
    if (key && !offer) throw new Refusal("SAGA.Refusal.notOnOffer", { key });
    return offer;
  });
  const split = offers.filter((offer) => offer.parent !== null && picks.includes(offer));
  const objections = [
    ...trainingObjections(before.life, level, training, {
      before: before.level ? before.training : undefined,
      typed: before.typed,
    }),
    ...pickObjections(picks, scores.int, skillNames),
  ];
  const advance = {
    ...NO_ADVANCE,
    level,
    training: added,
    picks: picked(picks, before.held),
    split: split.map(({ key }) => key),
    allowed: objections.length > 0,
  };
  const held = [...before.held, ...split.map((offer) => ({ ...offer, level: 0 }))].map((discipline) => ({
    ...discipline,
    level: discipline.level + gainedIn([advance], discipline.key),
  }));
  return { advance, objections, offers, scores, after: { ...before, level, training, held } };
}
