import type { Data, Loose } from "../../../common/loose.ts";

function cast(value: Loose, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (value === null) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value !== "false" && Boolean(value);
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(control: HTMLInputElement | HTMLSelectElement): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement) {
    return cast(control.multiple ? [...control.selectedOptions].map(({ value }) => value) : control.value, dtype);
  }
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return cast(control.checked ? control.value : null, dtype);
  }
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

/** A form's values with their types, keyed by each control's name. */
export class FormDataExtended extends FormData {
  object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = ([...form.elements] as HTMLInputElement[]).filter(
      (control) =>
        control.name &&
        !control.matches("button, fieldset") &&
        (disabled || !control.matches(":disabled")) &&
        (readonly || !control.readOnly),
    );
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      if (group[0].type === "radio") {
        const checked = group.find((radio) => radio.checked);
        this.set(name, checked ? read(checked) : null);
      } else this.set(name, group.length > 1 ? group.map(read) : read(group[0]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit!, image.getAttribute("src"));
    }
  }

  set(name: string, value: Loose): void {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}
