import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import type { RuleTable } from "../../src/rules/table.ts";
import { ruleTables } from "../../src/rules/tables/all.ts";
import { sourcesIn } from "../../src/rules/tables/changes.ts";
import { cellOf, headingOf, layoutOf } from "../../src/rules/tables/layout.ts";
import { speak } from "../cli/check-table.ts";
import { readStrings } from "./language.ts";
import type { Source } from "./pack-sources.ts";
import { ROOT } from "./project.ts";

const lookUp = speak(readStrings());

const TABLE_PLACE = /^\{\{table (\w+)\}\}$/gm;
const MARKS: Record<string, string> = { derived: "†", estimated: "‡" };
const TABLE_NOTE =
  "_These tables are the system's: † is derived from the rule text, and ‡ is our estimate. " +
  "Your group's changes are under **Tables** in the SAGA tools._";

function tableMarkdown(table: RuleTable): string {
  const layout = layoutOf(table, lookUp);
  const sourceOf = sourcesIn(layout, table.shipped);
  const rows = table.shipped.map(([row]) =>
    layout.fields.map((field) => {
      const cell = cellOf(layout, row, field);
      return `${typeof cell === "number" ? String(cell).replace("-", "−") : cell} ${MARKS[sourceOf(row, field.key) ?? ""] ?? ""}`;
    }),
  );
  const lines = [layout.fields.map(headingOf), layout.fields.map(() => ":--"), ...rows];
  return [`## ${layout.title}\n`, ...lines.map((cells) => `| ${cells.join(" | ")} |`)].join("\n");
}

/** A page is Markdown under its title, in which a line `{{table id}}` stands for that rule table. */
function page(topic: string, markdown: string): Source {
  const [heading = "", ...lines] = markdown.split("\n");
  const written = lines.join("\n");
  const filled = written.replace(TABLE_PLACE, (_, id: string) => {
    const table = ruleTables.get(id);
    if (!table) throw new Error(`The reference page "${topic}" asks for "${id}", which is no rule table.`);
    return tableMarkdown(table);
  });
  const html = marked.parse(filled === written ? written : `${filled}\n\n${TABLE_NOTE}`, { async: false });
  return {
    name: heading.replace(/^#+/, "").trim(),
    type: "text",
    title: { show: true, level: 1 },
    text: { format: 1, content: `<div class="saga-reference">${html}</div>` },
    flags: { saga: { topic } },
  };
}

/** One game's part of docs/rulings.md, with its headings raised to those of a page. */
function rulings(game: string): string {
  const parts = readFileSync(join(ROOT, "docs/rulings.md"), "utf8").split(/^## /m);
  const part = parts.find((text) => text.startsWith(game));
  if (!part) throw new Error(`docs/rulings.md has no part headed "${game}".`);
  return `# Rulings${part.slice(game.length).replace(/^###/gm, "##")}`;
}

export interface Reference {
  /** The game, as docs/rulings.md heads its part. */
  game: string;
  /** Holds a file `<topic>.md` for each topic. */
  folder: string;
  topics: string[];
  hasTable(id: string): boolean;
}

/** One game's rules reference as a journal entry. A table that no page asks for goes on a page of its own kind. */
export function referenceJournal({ game, folder, topics, hasTable }: Reference): Source {
  const written = topics.map((topic) => [topic, readFileSync(join(folder, `${topic}.md`), "utf8")] as const);
  const left = [...ruleTables.keys()]
    .filter(hasTable)
    .map((id) => `{{table ${id}}}`)
    .filter((place) => !written.some(([, markdown]) => markdown.includes(place)));
  const pages = [
    ...written.map(([topic, markdown]) => page(topic, markdown)),
    ...(left.length ? [page("tables", ["# Other tables", ...left].join("\n\n"))] : []),
    page("rulings", rulings(game)),
  ];
  return { name: `${game}: reference`, pages };
}
