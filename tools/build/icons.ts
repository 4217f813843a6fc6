import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { filesUnder, ROOT, SYSTEM, writeFile } from "./project.ts";

export const ICON_USERS = ["packs", "src", "templates"];

const CREDIT = `# Icons

These icons are from <https://game-icons.net>, by Lorc, Delapouite and the other authors listed at
<https://game-icons.net/about.html#authors>, under CC BY 3.0 (<https://creativecommons.org/licenses/by/3.0/>).
Each file keeps its icon's name there. We recoloured them and set them on a tile.
`;

/** The icons that a text names. An address put together at run time is refused, as it could not be shipped. */
export function iconsNamedIn(text: string, where: string): string[] {
  return [...text.matchAll(/systems\/saga\/icons\/(?:([\w-]+)\.svg)?/g)].map(([, name]) => {
    if (!name) throw new Error(`${where}: write each icon's address in full, as systems/saga/icons/NAME.svg.`);
    return name;
  });
}

/** A light figure on a dark, rimmed tile shows on either theme and on any map. Tokens need the explicit size. */
function tile(figure: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">\
<rect x="8" y="8" width="496" height="496" rx="72" fill="#26222e" stroke="#a8926a" stroke-width="16"/>\
<g transform="translate(56 56) scale(.78125)">${figure.replaceAll("currentColor", "#f3ead6")}</g></svg>\n`;
}

export function drawIcon(name: string, where: string): string {
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  const figure = set.icons[name]?.body;
  if (!figure) throw new Error(`${where}: game-icons.net has no icon named "${name}".`);
  return tile(figure);
}

export function buildIcons(): string {
  const users = new Map<string, string>();
  for (const file of ICON_USERS.flatMap((folder) => filesUnder(join(ROOT, folder)))) {
    const where = relative(ROOT, file);
    for (const name of iconsNamedIn(readFileSync(file, "utf8"), where)) users.set(name, where);
  }
  for (const [name, where] of users) writeFile(join(SYSTEM, "icons", `${name}.svg`), drawIcon(name, where));
  writeFile(join(SYSTEM, "icons/CREDITS.md"), CREDIT);
  return `${users.size} icons`;
}
