import type { Data } from "../../../common/loose.ts";

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  config: Data,
  own: Data = {},
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  const { name, id, placeholder, classes, required, disabled, readonly, autofocus, dataset = {}, aria = {} } = config;
  const attributes: Data = { name, id, placeholder, class: classes, required, disabled, readonly, autofocus, ...own };
  for (const [key, value] of Object.entries(aria)) attributes[`aria-${key}`] = value;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined && value !== null)
      element.setAttribute(key, value === true ? "" : value);
  }
  Object.assign(element.dataset, dataset);
  return element;
}

export function createTextInput(config: Data): HTMLInputElement {
  return create("input", config, { type: "text", value: config.value ?? "" });
}

export function createNumberInput(config: Data): HTMLInputElement {
  const { value, min, max, step = "any" } = config;
  return create("input", config, { type: "number", value, min, max, step });
}

export function createCheckboxInput(config: Data): HTMLInputElement {
  return create("input", config, { type: "checkbox", checked: Boolean(config.value) });
}

export function createTextareaInput(config: Data): HTMLTextAreaElement {
  return Object.assign(create("textarea", config, { rows: config.rows }), { textContent: config.value ?? "" });
}

export function createSelectInput(config: Data): HTMLSelectElement {
  const select = create("select", config, { multiple: config.multiple });
  const say = (text: string): string => (config.localize ? game.i18n.localize(text) : text);
  const chosen = (config.value instanceof Set ? [...config.value] : [config.value ?? []].flat()).map(String);
  const options: Data[] = config.options.map((option: Data) => ({ ...option, label: say(String(option.label)) }));
  if (config.sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof config.blank === "string") options.unshift({ value: "", label: say(config.blank) });
  for (const [group, members] of Map.groupBy(options, (option) => option.group)) {
    const parent = group ? select.appendChild(create("optgroup", {}, { label: say(group) })) : select;
    for (const { value, label, selected, disabled } of members) {
      const own = { value: String(value), selected: selected || chosen.includes(String(value)) };
      parent.append(Object.assign(create("option", { disabled }, own), { textContent: label }));
    }
  }
  return select;
}

export function createFormGroup(config: Data): HTMLElement {
  const { input, label, hint, units, rootId, stacked, hidden, classes = [] } = config;
  const say = (text: string): string => (config.localize ? game.i18n.localize(text) : text);
  const group = create("div", { classes: ["form-group", ...classes].join(" ") }, { hidden });
  group.classList.toggle("stacked", Boolean(stacked));
  const caption = Object.assign(document.createElement("label"), { textContent: say(label) });
  if (units)
    caption.append(" ", Object.assign(create("span", { classes: "units" }), { textContent: `(${say(units)})` }));
  // Without a rootId or an id the label is tied to nothing, as in Foundry.
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name")}`;
  if (input.id) caption.htmlFor = input.id;
  const fields = create("div", { classes: "form-fields" });
  fields.append(input);
  group.append(caption, fields);
  if (hint) group.append(Object.assign(create("p", { classes: "hint" }), { textContent: say(hint) }));
  return group;
}
