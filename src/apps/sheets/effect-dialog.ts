import { signed } from "../../foundry/text.ts";
import { nameOfNumber } from "../../queries/magic/wording.ts";
import { keyOf } from "../../rules/effects.ts";
import { AFFECTED_NUMBERS } from "../../rules/magic/workings.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import type { Sheeted } from "./base/controls.ts";
import { addEffect, type Addition } from "../../actions/effects.ts";

interface EffectTarget {
  key: string;
  label: string;
}

export function effectTargets(): EffectTarget[] {
  return AFFECTED_NUMBERS.map((number) => ({ key: keyOf(number), label: nameOfNumber(number) }));
}

/** Makes an Active Effect that adds to one number, for someone who does not know the keys. */
export class EffectDialog extends SagaWindow<Addition> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "SAGA.Effects.add" },
    position: { width: 400 },
  };

  static override PARTS = solePart("sheets/effect-dialog");

  protected draft = { name: "", key: "system.attributes.str.value", amount: 1 };
  readonly #parent: Sheeted;

  constructor(parent: Sheeted) {
    super();
    this.#parent = parent;
  }

  get #plainName(): string {
    const { key, amount } = this.draft;
    return `${effectTargets().find((target) => target.key === key)?.label} ${signed(amount)}`;
  }

  protected override view(): { targets: EffectTarget[]; plainName: string } {
    return { targets: effectTargets(), plainName: this.#plainName };
  }

  protected override confirm(): Promise<void> {
    return addEffect(this.#parent, { ...this.draft, name: this.draft.name || this.#plainName });
  }
}
