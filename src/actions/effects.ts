import { additionTo } from "../platform/effects.ts";
import { Refusal } from "../rules/refusal.ts";

export interface Addition {
  name: string;
  key: string;
  amount: number;
}

/** Makes an Active Effect that adds to one number. */
export async function addEffect(
  parent: Actor.Implementation | Item.Implementation,
  { name, key, amount }: Addition,
): Promise<void> {
  if (!amount) throw new Refusal("SAGA.Refusal.effectZero");
  if (!(await fromUuid(parent.uuid))) throw new Refusal("SAGA.Refusal.targetGone");
  const img = amount > 0 ? "systems/saga/icons/upgrade.svg" : "systems/saga/icons/armor-downgrade.svg";
  await ActiveEffect.implementation.create({ name, img, ...additionTo(key, amount) }, { parent });
}

export async function switchEffect(effect: ActiveEffect.Implementation, isOn: boolean): Promise<void> {
  await effect.update({ disabled: !isOn });
}
