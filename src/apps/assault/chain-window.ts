import { t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import {
  type Assault,
  ASSAULT_KINDS,
  endOfFollowers,
  MAX_ASSAULTS,
  PLAIN_ASSAULT,
} from "../../rules/assault/assault.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, type WindowOptions } from "../base/window.ts";

export const labelled = (values: readonly string[], prefix: string): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, t(`${prefix}.${value}`)]));

export interface ChainView {
  steps: (Assault & { secondary: boolean })[];
  kinds: Record<string, string>;
  wounds: Record<string, string>;
  attributes: Record<string, string>;
}

/** The editing of a chain, which sending one and saving one share. */
export abstract class ChainWindow<Draft extends { chain: Assault[] }> extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 620 },
    actions: actions<ChainWindow<{ chain: Assault[] }>>({
      add() {
        return this.insert(this.draft.chain.length, 0);
      },
      follow({ dataset }) {
        const index = Number(dataset.index);
        this.insert(endOfFollowers(this.draft.chain, index), (this.draft.chain[index]?.depth ?? 0) + 1);
      },
      remove({ dataset }) {
        const index = Number(dataset.index);
        this.draft.chain.splice(index, endOfFollowers(this.draft.chain, index) - index);
      },
    }),
  };

  /** A weapon's assaults all follow its blow, so even the first can depend on the damage. */
  protected get followsBlow(): boolean {
    return false;
  }

  protected chainView(): ChainView {
    return {
      steps: this.draft.chain.map((step) => ({ ...step, secondary: step.depth > 0 || this.followsBlow })),
      kinds: labelled(ASSAULT_KINDS, "SAGA.Assault"),
      wounds: labelled(WOUND_KINDS, "SAGA.WoundKind"),
      attributes: labelled(ATTRIBUTES, "SAGA.Attribute"),
    };
  }

  private insert(index: number, depth: number): void {
    if (this.draft.chain.length >= MAX_ASSAULTS) throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
    // The commonest thing to put on a blade is poison, which needs a scratch.
    const secondary =
      depth > 0 || this.followsBlow ? { kind: "risk" as const, level: 6, needsDamage: depth === 0 } : {};
    this.draft.chain.splice(index, 0, { ...PLAIN_ASSAULT, ...secondary, depth });
  }
}
