import { t } from "../../../foundry/text.ts";
import { itemAt, type Sheeted } from "./controls.ts";
import { askFirst } from "../../base/question.ts";
import { inFocusedWindow } from "../../../platform/windows.ts";
import { addBlankItem, deleteIfThere } from "../../../actions/fields.ts";

/** Asks before a deletion, which cannot be undone. */
export function confirmDeletion(name: string, question = t("SAGA.Sheet.deleteQuestion", { name })): Promise<boolean> {
  return askFirst("SAGA.Sheet.deleteTitle", question);
}

/** Resolves to the sheet's element. */
export async function showSheet({ sheet }: Sheeted | ActiveEffect.Implementation): Promise<HTMLElement | null> {
  return sheet instanceof foundry.applications.api.ApplicationV2
    ? (await sheet.render(sheet.element ? { force: true } : inFocusedWindow({ force: true }))).element
    : null;
}

/** What is typed next is the new item's name. Left on the button that made it, a space would make another. */
export async function showNewItem(item: Item.Implementation): Promise<void> {
  const name = (await showSheet(item))?.querySelector<HTMLInputElement>("input[name=name]");
  name?.focus();
  name?.select();
}

/** For a section that lists items in `data-item-id` rows. */
export const itemActions = {
  openItem: (actor: Actor.Implementation, button: HTMLElement): unknown => showSheet(itemAt(actor, button)),

  async deleteItem(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
    const item = itemAt(actor, button);
    if (await confirmDeletion(item.name)) await deleteIfThere(item);
  },

  async createItem(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
    const type = button.dataset.type as Item.SubType;
    const item = await addBlankItem(actor, type);
    if (item) await showNewItem(item);
  },
};
