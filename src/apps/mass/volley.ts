import { fireVolley } from "../../actions/mass/volley.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { selectedTokens, targetedTokens } from "../../foundry/actors.ts";
import { damageFormula, type TargetClass } from "../../rules/attack/damage.ts";
import { farthestRangeM, missileToHit, powerAtRange } from "../../rules/attack/missiles.ts";
import type { ToHit } from "../../rules/attack/to-hit.ts";
import { volleyChance } from "../../rules/mass/casualties.ts";
import { downingChance, expectedHits, MAX_SHOTS, MAX_VOLLEY_HP, type Volley } from "../../rules/mass/volley.ts";
import { chanceText } from "../base/chance.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

/** The typed figures, by the group that shows them: the least, the most, and whether fractions are allowed. */
const FIGURES = {
  shooters: {
    shots: [1, MAX_SHOTS],
    firingAccuracy: [-100, 1000],
    power: [-100, 1000],
    extentM: [0.1, 1000, "decimal"],
    adjustment: [-1000, 1000],
  },
  target: {
    rangeM: [0, 100_000, "decimal"],
    targetSizeM: [0.01, 1000, "decimal"],
    widthsPerSecond: [0, 1000, "decimal"],
    armor: [0, 1000],
    hp: [1, MAX_VOLLEY_HP],
  },
} as const;

type Figure = keyof typeof FIGURES.shooters | keyof typeof FIGURES.target;
type Draft = Record<Figure, number> & { weakens: boolean; lucky: boolean; atTarget: boolean; targetClass: TargetClass };

interface VolleyView extends Volley, ToHit, Record<"percent" | "expected", number>, Record<"roll" | "downing", string> {
  groups: { group: string; figures: { name: string; min: number; max: number; kind: string }[] }[];
  target?: string;
  farthest: number | false;
}

const USUAL: Draft = {
  shots: 100,
  firingAccuracy: 1,
  power: 10,
  extentM: 5,
  adjustment: 0,
  rangeM: 100,
  targetSizeM: 1,
  widthsPerSecond: 0,
  armor: 0,
  hp: 10,
  weakens: true,
  lucky: false,
  atTarget: true,
  targetClass: "creature",
};

function figuresOf(actor: Actor.Implementation | null | undefined): Partial<Draft> {
  if (!isFighter(actor)) return {};
  const { stance, health } = actor.system;
  return {
    armor: Math.max(0, stance.armor.total),
    hp: Math.min(MAX_VOLLEY_HP, Math.max(1, Math.ceil(health.hp.value))),
    ...(!isCharacter(actor) && { targetSizeM: actor.system.sizeM, targetClass: actor.system.targetClass }),
  };
}

/** The statistical method, against the targeted or selected token if there is one. */
export class VolleyWindow extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "SAGA.Volley.title" }, position: { width: 620 } };

  static override PARTS = solePart("mass/volley");

  readonly #target = [...targetedTokens(), ...selectedTokens()].find(({ actor }) => isFighter(actor));
  protected draft = { ...USUAL, ...figuresOf(this.#target?.actor) };

  get #volley(): Volley & ToHit {
    const { shots, power, weakens, rangeM, extentM, targetClass } = this.draft;
    return {
      ...missileToHit(this.draft),
      shots,
      targetClass,
      power: weakens ? powerAtRange(power, rangeM, extentM) : power,
    };
  }

  protected override view(): VolleyView {
    const volley = this.#volley;
    const farthest = farthestRangeM(this.draft.extentM);
    return {
      ...volley,
      groups: Object.entries(FIGURES).map(([group, figures]) => ({
        group,
        figures: Object.entries(figures).map(([name, [min, max, kind = ""]]) => ({ name, min, max, kind })),
      })),
      target: this.#target?.name,
      farthest: this.draft.rangeM > farthest && farthest,
      percent: 100 * volleyChance(volley.needed),
      expected: expectedHits(volley),
      roll: damageFormula(volley.power),
      downing: chanceText(downingChance(volley, this.draft)),
    };
  }

  protected override confirm(): Promise<number> {
    const { lucky, armor, atTarget } = this.draft;
    return fireVolley({ ...this.#volley, lucky, armor, target: this.#target, asTotal: !atTarget });
  }
}
