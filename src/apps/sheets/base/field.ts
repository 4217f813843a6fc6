import { evidencePath } from "../../../actions/fields.ts";
import { t } from "../../../foundry/text.ts";
import type { Sheeted } from "./controls.ts";

const { createCheckboxInput, createFormGroup, createSelectInput, createTextInput } = foundry.applications.fields;
const { BooleanField, NumberField, StringField } = foundry.data.fields;

interface FieldOptions {
  /** Keys of the language file. `choices` is the prefix of one key for each choice. */
  label: string;
  hint?: string;
  blank?: string;
  choices?: string;
  /** One of the actor's items, for a control inside its `data-item-id` row. */
  item?: Item.Implementation;
  /** The control alone, named for screen readers. */
  bare?: boolean;
}

/** A field's name ends in its unit. */
const UNITS = { Dollars: "dollars", Percent: "percent", Kg: "kg", M: "metres", wall: "times" };

/** A number gets a text input, since a browser's number input reads `1,5` as 15 or as nothing. */
function inputFor(field: unknown, name: string, stored: unknown, { choices, blank }: FieldOptions): HTMLElement {
  if (field instanceof BooleanField) return createCheckboxInput({ name, value: Boolean(stored) });
  if (!(field instanceof NumberField || field instanceof StringField)) throw new TypeError(`No control suits ${name}`);
  const [value, placeholder] = [String(stored ?? ""), blank ? t(blank) : ""];
  const dataset: Record<string, string> = field.nullable ? { optional: "" } : {};
  if (field instanceof NumberField) {
    const { integer, min = -1e9, max = 1e9 } = field;
    Object.assign(dataset, { number: integer ? "" : "decimal", min, max });
    const unit = Object.entries(UNITS).find(([ending]) => name.endsWith(ending));
    if (unit) dataset.unit = unit[1];
  } else if (Array.isArray(field.choices)) {
    const options = field.choices.map((choice) => ({ value: choice, label: t(`${choices}.${choice}`) }));
    return createSelectInput({ name, value, dataset, options, ...(field.nullable && { blank: placeholder }) });
  }
  return Object.assign(createTextInput({ name, value, dataset, placeholder }), { maxLength: 200 });
}

function evidenceHTML(document: Sheeted, path: string): string {
  const { escapeHTML, getProperty } = foundry.utils;
  const tag = getProperty(document._source, evidencePath(path));
  if (typeof tag !== "string" || !game.i18n.has(`SAGA.Evidence.${tag}`)) return "";
  const [word, meaning] = [t(`SAGA.Evidence.${tag}`), t(`SAGA.Sheet.evidence.${tag}`)].map(escapeHTML);
  return `<span class="saga-evidence ${tag}" data-tooltip-text="${meaning}">${word}</span>`;
}

/** Foundry's form group for a field of `system`. Its kind and bounds are the schema's, and its value the stored one. */
function fieldHTML(sheet: { document: Sheeted; sheetId: string }, path: string, options: FieldOptions): string {
  const { item, bare, hint } = options;
  const { system, _source } = item ?? sheet.document;
  const field = system instanceof foundry.abstract.DataModel && system.schema.getField(path.replace("system.", ""));
  const label = t(options.label);
  const input = inputFor(field, path, foundry.utils.getProperty(_source, path), options);
  input.ariaLabel = item ? `${item.name}: ${label}` : label;
  if (item) {
    input.removeAttribute("name");
    input.dataset.itemField = path;
  }
  if (bare) return input.outerHTML;
  input.id = `${sheet.sheetId}-${item?.id ?? ""}${path}`;
  const group = createFormGroup({ input, label, hint: hint && t(hint), classes: ["saga-group"] });
  group.querySelector("label")?.insertAdjacentHTML("beforeend", ` ${evidenceHTML(item ?? sheet.document, path)}`);
  return group.outerHTML;
}

export function registerFieldHelpers(): void {
  type Call = { hash: FieldOptions; data: { root: { document: Sheeted; sheetId: string } } };
  Handlebars.registerHelper({
    sagaField: (path: string, { hash, data }: Call) =>
      new Handlebars.SafeString(fieldHTML(data.root, String(path), hash)),
    sagaEvidence: (path: string, { data }: Call) =>
      new Handlebars.SafeString(evidenceHTML(data.root.document, String(path))),
  });
}
