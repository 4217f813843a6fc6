import { inFocusedWindow } from "../../platform/windows.ts";

/** Asks for a yes or a no. `title` is a key of the language file, and `question` is plain text. */
export async function askFirst(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const dialog = { window: { title }, content, renderOptions: inFocusedWindow({}) };
  return (await foundry.applications.api.DialogV2.confirm(dialog)) === true;
}
