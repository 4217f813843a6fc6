import { signed, t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { ADJUSTABLE } from "../../rules/gear/stance.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import type { Sheeted } from "./base/controls.ts";
import { addEffect, type Addition } from "../../actions/effects.ts";

interface EffectTarget {
  key: string;
  label: string;
}

export function effectTargets(): EffectTarget[] {
  return [
    ...ATTRIBUTES.map((name) => ({ key: `system.attributes.${name}.value`, label: t(`SAGA.Attribute.${name}`) })),
    ...ADJUSTABLE.map((name) => ({
      key: `system.adjustments.${name}`,
      label: t(`SAGA.Figure.${name}${name === "hp" || name === "dp" ? "Max" : ""}`),
    })),
  ];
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
