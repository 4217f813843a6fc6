import { Refusal } from "../../rules/refusal.ts";
import { isNumberInput, readNumber } from "./number-input.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What a control holds, or a `Refusal` that names it and the cause. */
export function readControl(control: Control): string | number | boolean | null {
  if (control.type === "checkbox" && "checked" in control) return control.checked;
  if (control.type === "text" && isNumberInput(control)) return readNumber(control);
  // A pasted table may begin with an empty cell.
  const text = control.type === "textarea" ? control.value : control.value.trim();
  if (!text && control.required) throw new Refusal("SAGA.Refusal.textBlank", { field: control.ariaLabel ?? "" });
  if (!text && "optional" in control.dataset) return null;
  return "number" in control.dataset ? Number(text) : text;
}
