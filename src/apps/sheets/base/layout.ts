import { renderTemplate } from "../../../foundry/system.ts";
import type { Sheeted } from "./controls.ts";
import type { Section } from "./section.ts";

interface Drawn {
  index: number;
  tab: string | undefined;
  html: string;
}

/** An actor's notes or an item's description. Secret passages are for owners. */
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
    });
    return { path, text, enriched };
  },
};

function notesPath(document: Sheeted): string | undefined {
  return ["system.notes", "system.description"].find((path) => foundry.utils.hasProperty(document._source, path));
}

/** A section that has nothing to show keeps its place, so that its neighbours' elements are never moved. */
export function drawSections<Doc>(sections: Section<Doc>[], document: Doc, shared: object): Promise<Drawn[]> {
  return Promise.all(
    sections.map(async (section, index) => {
      const shown = section.shows?.(document) ?? true;
      const html = shown
        ? await renderTemplate(section.template, { ...shared, ...(await section.view?.(document)) })
        : "";
      return { index, tab: section.tab, html };
    }),
  );
}

/** Sorts drawn sections into the header, the part that is always in sight, and the tabs. */
export function arrange(drawn: Drawn[], wantedTab: string | null | undefined): object {
  const on = (tab: string | undefined): Drawn[] => drawn.filter((section) => section.tab === tab);
  const ids = [...new Set(drawn.flatMap(({ tab }) => (tab && tab !== "header" ? tab : [])))];
  const offered = ids.filter((id) => on(id).some(({ html }) => html));
  const active = offered.find((id) => id === wantedTab) ?? offered[0];
  return {
    header: on("header"),
    always: on(undefined),
    hasTabs: offered.length > 1,
    tabs: ids.map((id) => ({
      id,
      label: `SAGA.Tab.${id}`,
      offered: offered.includes(id),
      active: id === active,
      sections: on(id),
    })),
  };
}
