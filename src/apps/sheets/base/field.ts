import { t } from "../../../foundry/text.ts";
import { evidencePath, type Sheeted } from "./controls.ts";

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

const escape = (text: unknown): string => foundry.utils.escapeHTML(String(text ?? ""));

function controlHTML(field: unknown, value: unknown, named: string, { choices, blank }: FieldOptions): string {
  const empty = blank ? escape(t(blank)) : "";
  const input = `<input type="text" ${named} value="${escape(value)}" placeholder="${empty}"`;
  if (field instanceof BooleanField) return `<input type="checkbox" ${named} ${value ? "checked" : ""}>`;
  if (field instanceof NumberField) {
    const bounds = `data-min="${field.min ?? -1e9}" data-max="${field.max ?? 1e9}"`;
    return `${input} data-number="${field.integer ? "" : "decimal"}" ${bounds} ${field.nullable ? "data-optional" : ""}>`;
  }
  if (!(field instanceof StringField)) throw new TypeError(`No control suits the field of ${named}`);
  const optional = field.nullable ? "data-optional" : "";
  if (!Array.isArray(field.choices)) return `${input} maxlength="200" ${optional}>`;
  const options = field.choices.map(
    (choice) =>
      `<option value="${choice}" ${choice === value ? "selected" : ""}>${escape(t(`${choices}.${choice}`))}</option>`,
  );
  return `<select ${named} ${optional}>${optional && `<option value="">${empty}</option>`}${options.join("")}</select>`;
}

function evidenceHTML(document: Sheeted, path: string): string {
  const tag = foundry.utils.getProperty(document._source, evidencePath(path));
  if (typeof tag !== "string" || !game.i18n.has(`SAGA.Evidence.${tag}`)) return "";
  const meaning = escape(t(`SAGA.Sheet.evidence.${tag}`));
  return `<span class="saga-evidence ${tag}" data-tooltip-text="${meaning}">${escape(t(`SAGA.Evidence.${tag}`))}</span>`;
}

/** A labelled control for a field of `system`. Its kind and bounds are the schema's, and its value the stored one. */
function fieldHTML(sheetDocument: Sheeted, path: string, options: FieldOptions): string {
  const { item, bare, hint } = options;
  const document = item ?? sheetDocument;
  const { system } = document;
  const field = system instanceof foundry.abstract.DataModel && system.schema.getField(path.replace("system.", ""));
  const label = escape(item ? `${item.name}: ${t(options.label)}` : t(options.label));
  const named = `${item ? "data-item-field" : "name"}="${path}" aria-label="${label}"`;
  const control = controlHTML(field, foundry.utils.getProperty(document._source, path), named, options);
  if (bare) return control;
  const words = `${escape(t(options.label))} ${evidenceHTML(document, path)}`;
  const help = hint ? `<small class="saga-hint">${escape(t(hint))}</small>` : "";
  return `<label class="saga-field"><span>${words}${help}</span>${control}</label>`;
}

export function registerFieldHelpers(): void {
  type Call = { hash: FieldOptions; data: { root: { document: Sheeted } } };
  Handlebars.registerHelper({
    sagaField: (path: string, { hash, data }: Call) =>
      new Handlebars.SafeString(fieldHTML(data.root.document, String(path), hash)),
    sagaEvidence: (path: string, { data }: Call) =>
      new Handlebars.SafeString(evidenceHTML(data.root.document, String(path))),
  });
}
