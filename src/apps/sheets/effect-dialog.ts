import { additionTo } from "../../platform/effects.ts";
import { signed, t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { ADJUSTABLE } from "../../rules/gear/stance.ts";
import { Refusal } from "../../rules/refusal.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import type { Sheeted } from "./base/controls.ts";

export function effectTargets(): { key: string; label: string }[] {
  return [
    ...ATTRIBUTES.map((name) => ({ key: `system.attributes.${name}.value`, label: t(`SAGA.Attribute.${name}`) })),
    ...ADJUSTABLE.map((name) => ({
      key: `system.adjustments.${name}`,
      label: t(`SAGA.Figure.${name}${name === "hp" || name === "dp" ? "Max" : ""}`),
    })),
  ];
}

/** Makes an Active Effect that adds to one number, for someone who does not know the keys. */
export class EffectDialog extends SagaWindow<{ name: string; key: string; amount: number }> {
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

  protected override view(): object {
    return { targets: effectTargets(), plainName: this.#plainName };
  }

  protected override async confirm(): Promise<void> {
    const { name, key, amount } = this.draft;
    if (!amount) throw new Refusal("SAGA.Refusal.effectZero");
    if (!(await fromUuid(this.#parent.uuid))) throw new Refusal("SAGA.Refusal.targetGone");
    const effect = {
      name: name.trim() || this.#plainName,
      img: amount > 0 ? "systems/saga/icons/upgrade.svg" : "systems/saga/icons/armor-downgrade.svg",
      ...additionTo(key, amount),
    };
    await ActiveEffect.implementation.create(effect, { parent: this.#parent });
  }
}
