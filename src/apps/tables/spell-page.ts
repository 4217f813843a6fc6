import { t } from "../../foundry/text.ts";
import type { OpenTable } from "../../queries/tables/tables.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Row } from "../../rules/table.ts";
import { MAX_DESCRIPTION_LENGTH, plainText } from "../../rules/tables/description-cell.ts";
import { headingReader } from "../../rules/tables/headings.ts";
import { trimmed } from "../../rules/tables/layout.ts";

export const MAX_PAGE_MEGABYTES = 5;
const MAX_HEADINGS_NAMED = 30;

const HEADINGS = "h1, h2, h3, h4, h5, h6, dt, summary";
const LEAD_INS = ":is(p, li, td, div) > :is(b, strong):first-child";
/** A saved page's pictures and styles are not in its file. */
const NOT_TEXT = "script, style, template, noscript, iframe, object, svg, math, select, textarea, button, nav, footer";
const KEPT = `${HEADINGS}, p, div, br, ul, ol, li, dl, dd, table, thead, tbody, tr, th, td, blockquote, pre, b, strong, i, em, sub, sup, a`;

interface Heading {
  element: Element;
  text: string;
  /** The lower, the more of the page stands under it. */
  rank: number;
  spell?: string;
}

/** The descriptions that a page gives, as rows of the spells table, and what it does and does not have. */
export interface SpellPage {
  rows: Row[];
  notes: string[];
}

/** Leaves text with its paragraphs, lists, tables, emphasis and web links. */
function markupOf(section: DocumentFragment): string {
  const holder = section.ownerDocument.createElement("div");
  holder.append(section);
  for (const element of [...holder.querySelectorAll("*")].reverse()) {
    if (!element.matches(KEPT)) element.replaceWith(...element.childNodes);
    // Cutting a section out leaves the empty ends of whatever held its heading.
    else if (!element.textContent?.trim() && !element.matches("br, td, th")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (!(name === "href" ? /^https?:\/\//i.test(value) : /^(col|row)span$/.test(name)))
        element.removeAttribute(name);
    }
  }
  return foundry.utils.cleanHTML(holder.innerHTML.trim().replace(/^(<p>)?\s*[:.–—-]\s+/, "$1"));
}

function sectionUnder(headings: readonly Heading[], { element, rank }: Heading, at: number): string {
  const { body } = element.ownerDocument;
  const next = headings.find((other, place) => place > at && (other.spell || other.rank <= rank));
  const range = element.ownerDocument.createRange();
  range.setStartAfter(element);
  if (next) range.setEndBefore(next.element);
  else range.setEnd(body, body.childNodes.length);
  return markupOf(range.cloneContents());
}

/** On a page with no heading that names a spell, bold words at the start of a paragraph may. */
function headingsOf(body: HTMLElement, spellNamed: (text: string) => string | undefined): Heading[] {
  const found = (selector: string): Heading[] =>
    [...body.querySelectorAll(selector)].map((element) => {
      const text = trimmed(element.textContent ?? "");
      return { element, text, rank: Number(/^H(\d)$/.exec(element.tagName)?.[1] ?? 7), spell: spellNamed(text) };
    });
  const headings = found(HEADINGS);
  if (headings.some(({ spell }) => spell)) return headings;
  return found(`${HEADINGS}, ${LEAD_INS}`).filter(
    ({ element, spell }) => element.matches(HEADINGS) || (spell && !element.previousSibling?.textContent?.trim()),
  );
}

export function readSpellPage({ layout, rows }: OpenTable, html: string): SpellPage {
  // A parsed document runs no script and fetches nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const element of body.querySelectorAll(NOT_TEXT)) element.remove();
  const names = rows.map(({ name }) => String(name));
  const headings = headingsOf(body, headingReader(names, layout.names));
  if (!headings.some(({ spell }) => spell)) throw new Refusal("SAGA.SpellPage.noSpells");

  // A list of contents may name a spell too, so the longest text counts.
  const longest = new Map<string, string>();
  for (const [at, heading] of headings.entries()) {
    if (!heading.spell) continue;
    const markup = sectionUnder(headings, heading, at);
    if (markup.length > (longest.get(heading.spell)?.length ?? 0)) longest.set(heading.spell, markup);
  }
  const tooLong = [...longest].filter(([, markup]) => markup.length > MAX_DESCRIPTION_LENGTH).map(([name]) => name);
  const read = [...longest]
    .map(([name, markup]) => ({ name, markup, description: plainText(markup) }))
    .filter(({ name, description }) => description && !tooLong.includes(name));

  const list = game.i18n.getListFormatter({ type: "unit", style: "short" });
  const note = (key: string, all: string[], most = Infinity): string[] =>
    all.length ? [t(`SAGA.SpellPage.${key}`, { count: all.length, names: list.format(all.slice(0, most)) })] : [];
  const found = read.map(({ name }) => name);
  const missing = names.filter((name) => !found.includes(name) && !tooLong.includes(name));
  const others = headings.flatMap(({ text, spell }) => (spell ? [] : text.slice(0, 40) || []));
  return {
    rows: read,
    notes: [
      ...note("found", found),
      ...note("missing", missing),
      ...note("tooLong", tooLong),
      ...note("others", [...new Set(others)], MAX_HEADINGS_NAMED),
    ],
  };
}
