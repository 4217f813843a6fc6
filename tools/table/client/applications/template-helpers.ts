import Handlebars, { type HelperOptions } from "handlebars";
import type { Data, Loose } from "../../common/loose.ts";
import { createSelectInput } from "./forms/inputs.ts";

const markup = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

function localize(key: Loose, { hash }: HelperOptions): string {
  const text = key instanceof Handlebars.SafeString ? key.toString() : key;
  return Object.keys(hash).length ? game.i18n.format(text, hash) : game.i18n.localize(text);
}

function selectOptions(choices: Loose, { hash }: HelperOptions): Handlebars.SafeString {
  const { selected, valueAttr = "value", labelAttr = "label", ...config } = hash;
  const entries: [unknown, Loose][] = Array.isArray(choices) ? [...choices.entries()] : Object.entries(choices);
  const options = entries.map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    const value = Array.isArray(choices) || hash.valueAttr ? (choice[valueAttr] ?? key) : key;
    return { ...choice, value, label: choice[labelAttr] };
  });
  return markup(createSelectInput({ ...config, options, value: selected }).innerHTML);
}

function requireField(helper: string, field: Loose): Loose {
  if (!field) throw new Error(`The ${helper} helper was given a data field that does not exist`);
  return field;
}

function formGroup(field: Loose, { hash }: HelperOptions): Handlebars.SafeString {
  const { classes, label, hint, rootId, stacked, units, hidden, ...input } = hash as Data;
  const group = { label, hint, rootId, stacked, units, hidden, localize: input.localize, classes: classes?.split(" ") };
  return markup(requireField("formGroup", field).toFormGroup(group, input).outerHTML);
}

export function registerTemplateHelpers(): void {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    formGroup,
    formInput: (field, { hash }) => markup(requireField("formInput", field).toInput(hash).outerHTML),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    // Foundry marks the result as safe, so joining a user's text with it lets their markup through.
    concat: (...values) => markup(values.slice(0, -1).join("")),
    ifThen: (condition, ifTrue, ifFalse) => (condition ? ifTrue : ifFalse),
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
}
