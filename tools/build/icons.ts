import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { figureOf } from "./glyphs.ts";
import { drawPortrait, portraitsNamedIn } from "./portraits.ts";
import { filesUnder, ROOT, SYSTEM, writeFile } from "./project.ts";

export const ICON_USERS = ["packs", "src", "templates"];

/** Stored worlds hold these addresses, so the pictures ship whether or not we still use them. */
const RELEASED = "tools/build/released-pictures.txt";

const CREDIT = `# Icons

These icons, and the figures of the portraits and tokens, are from <https://game-icons.net>, by Lorc, Delapouite and the other authors listed at
<https://game-icons.net/about.html#authors>, under CC BY 3.0 (<https://creativecommons.org/licenses/by/3.0/>).
Each file keeps its icon's name there. We recoloured them and set them on a ground.
`;

/** The icons that a text names. An address put together at run time is refused, as it could not be shipped. */
export function iconsNamedIn(text: string, where: string): string[] {
  return [...text.matchAll(/systems\/saga\/icons\/(?:([\w-]+)\.svg)?/g)].map(([, name]) => {
    if (!name) throw new Error(`${where}: write each icon's address in full, as systems/saga/icons/NAME.svg.`);
    return name;
  });
}

/** A light figure on a dark, rimmed tile shows on either theme and on any map. Tokens need the explicit size. */
export function drawIcon(name: string, where: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">\
<rect x="8" y="8" width="496" height="496" rx="72" fill="#26222e" stroke="#a8926a" stroke-width="16"/>\
<g transform="translate(56 56) scale(.78125)">${figureOf(name, where, "#f3ead6")}</g></svg>\n`;
}

export function buildIcons(): string {
  const pictures: Record<string, string> = {};
  for (const file of [join(ROOT, RELEASED), ...ICON_USERS.flatMap((folder) => filesUnder(join(ROOT, folder)))]) {
    const [text, where] = [readFileSync(file, "utf8"), relative(ROOT, file)];
    for (const name of iconsNamedIn(text, where)) pictures[`icons/${name}.svg`] = drawIcon(name, where);
    for (const [kind, name] of portraitsNamedIn(text)) Object.assign(pictures, drawPortrait(kind, name, where));
  }
  for (const [path, svg] of Object.entries(pictures)) writeFile(join(SYSTEM, path), svg);
  writeFile(join(SYSTEM, "icons/CREDITS.md"), CREDIT);
  return `${Object.keys(pictures).length} pictures`;
}
