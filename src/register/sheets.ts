import { registerFieldHelpers } from "../apps/sheets/base/field.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { CharacterSheet } from "../apps/sheets/character-sheet.ts";
import { onHotbarDrop, useItem } from "../apps/sheets/hotbar.ts";

export const actions = { useItem };

export function register(): void {
  registerFieldHelpers();
  registerSheet("Actor", CharacterSheet, "character");
  Hooks.on("hotbarDrop", (_hotbar, dragged, slot) => onHotbarDrop(dragged, Number(slot)));
}
