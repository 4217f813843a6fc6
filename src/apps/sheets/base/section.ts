import type { Control } from "../../base/control.ts";

/** One stretch of a sheet: a template, what it shows, and what its controls do. */
export interface Section<Doc> {
  /** Rendered with the view, and with `document`, `system`, `source`, `editable`, `isGM` and `sheetId`. */
  template: string;
  /** A tab, titled by `SAGA.Tab.<tab>`. "header" is under the name, and a section with no tab is always in sight. */
  tab?: string;
  /** Lower comes first. Tabs stand in the order of their first sections. */
  order?: number;
  /** A tab with no section to show is left out. */
  shows?(document: Doc): boolean;
  view?(document: Doc): object | Promise<object>;
  /** What each `data-action` button does. */
  commands?: Record<string, (document: Doc, button: HTMLElement) => unknown>;
  /** What each `data-input` control does, for a value that is not simply saved under its name. */
  inputs?: Record<string, (document: Doc, control: Control) => unknown>;
  /** Called once with the section's element, which lasts until the sheet closes. */
  attach?(element: HTMLElement, document: Doc): void;
}

export type SectionModule<Doc> = Promise<{ sections: Section<Doc>[] }>;

export async function joined<Doc>(loaders: (() => SectionModule<Doc>)[]): SectionModule<Doc> {
  const modules = await Promise.all(loaders.map((load) => load()));
  return { sections: modules.flatMap(({ sections }) => sections) };
}
