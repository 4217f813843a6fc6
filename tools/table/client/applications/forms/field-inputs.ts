import type { Data, Loose } from "../../../common/loose.ts";
import { BooleanField, NumberField, SetField, StringField } from "../../data/fields.ts";
import * as inputs from "./inputs.ts";

function choiceOptions(choices: Loose, labelAttr = "label"): Data[] | undefined {
  const settled = typeof choices === "function" ? choices() : choices;
  if (!settled) return;
  if (Array.isArray(settled)) return settled.map((value) => ({ value, label: value }));
  return Object.entries<Loose>(settled).map(([value, choice]) =>
    typeof choice === "object" ? { value, label: choice[labelAttr], group: choice.group } : { value, label: choice },
  );
}

export function toInput(this: Loose, given: Data = {}): HTMLElement {
  const config: Data = { name: this.fieldPath, ...given };
  if (config.value === undefined) config.value = this.getInitialValue({});
  const options = config.options ?? choiceOptions(config.choices ?? (this.element ?? this).choices, config.labelAttr);

  if (this instanceof BooleanField) return inputs.createCheckboxInput(config);
  if (this instanceof SetField && options) return inputs.createSelectInput({ ...config, options, multiple: true });
  if (this instanceof NumberField) {
    const limits = { min: this.min, max: this.max, step: this.step ?? (this.integer ? 1 : undefined) };
    if (!options) return inputs.createNumberInput({ ...limits, ...config });
    const dataset = { ...config.dataset, dtype: "Number" };
    return inputs.createSelectInput({ blank: this.required ? undefined : "", ...config, options, dataset });
  }
  if (!(this instanceof StringField)) throw new Error(`A ${this.constructor.name} (${config.name}) has no form input`);
  if (options) {
    return inputs.createSelectInput({ blank: this.blank || !this.required ? "" : undefined, ...config, options });
  }
  return config.elementType === "textarea" ? inputs.createTextareaInput(config) : inputs.createTextInput(config);
}

export function toFormGroup(this: Loose, group: Data = {}, input: Data = {}): HTMLElement {
  return inputs.createFormGroup({
    ...group,
    label: group.label ?? (this.label || this.fieldPath),
    hint: group.hint ?? this.hint,
    input: group.input ?? this.toInput(input),
  });
}
