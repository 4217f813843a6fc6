import type { Sheeted } from "./base/controls.ts";
import type { Section } from "./base/section.ts";

function notesPath(document: Sheeted): string | undefined {
  return ["system.notes", "system.description"].find((path) => foundry.utils.hasProperty(document._source, path));
}

/** An actor's notes or an item's description. Secret passages are for owners, and its numbers for observers. */
export const notesSection: Section<Sheeted> = {
  template: "sheets/notes",
  tab: "notes",
  order: 1000,
  shows: (document) => notesPath(document) !== undefined,
  async view(document) {
    const path = notesPath(document);
    const text = String(foundry.utils.getProperty(document._source, path ?? "") ?? "");
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
      secrets: document.isOwner,
      relativeTo: document,
      rollData: document.testUserPermission(game.user, "OBSERVER") ? document.getRollData() : {},
    });
    return { path, text, enriched };
  },
};
