import { figureOf } from "./glyphs.ts";

/** The ground of a portrait and its tokens says what kind of being it is: its centre, its edge, and the figure. */
const KINDS: Record<string, [string, string, string]> = {
  folk: ["#a87b45", "#4a3018", "#fff4dc"],
  mage: ["#8156c2", "#2f1b57", "#f6eeff"],
  beast: ["#5f9146", "#1f3d1b", "#f3fbe4"],
  monster: ["#e0aa3a", "#a85a16", "#24120a"],
  undead: ["#dfe6e0", "#8b9c9b", "#1b2426"],
  machine: ["#62788c", "#222d38", "#e9f5ff"],
};

const TEETH = Array.from({ length: 48 }, (_, index) => {
  const [angle, radius] = [(index * Math.PI) / 24, index % 2 ? 218 : 252];
  return [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(256 + radius * share)).join(",");
}).join(" ");

/** The rims differ in shape as well as in colour, for those who cannot tell red from blue. */
const RIMS = {
  friend: `<circle cx="256" cy="256" r="246" fill="#4aa8ff"/><circle cx="256" cy="256" r="208" fill="#fff" stroke="none"/>`,
  foe: `<polygon points="${TEETH}" fill="#e5271d"/>`,
  neutral: `<rect x="26" y="26" width="460" height="460" rx="130" fill="#b9b4a6"/>`,
};

/** A portrait, and its token for each side, by their paths in the system. */
export function drawPortrait(kind: string, name: string, where: string): Record<string, string> {
  if (!KINDS[kind]) throw new Error(`${where}: a portrait's kind is one of ${Object.keys(KINDS).join(", ")}.`);
  const [centre, edge, ink] = KINDS[kind];
  const figure = figureOf(name, where, ink);
  const picture = (height: number, body: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="${height}" viewBox="0 0 512 ${height}">\
<radialGradient id="g" cy=".4" r=".7"><stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/></radialGradient>\
${body}</svg>\n`;
  const token = (rim: string): string =>
    `<g stroke="#16131b" stroke-width="8">${rim}<circle cx="256" cy="256" r="196" fill="url(#g)"/></g>\
<g transform="translate(107 107) scale(.582)">${figure}</g>`;
  return {
    [`portraits/${kind}/${name}.svg`]: picture(
      640,
      `<rect width="512" height="640" fill="url(#g)"/><g transform="translate(36 90) scale(.86)">${figure}</g>`,
    ),
    ...Object.fromEntries(
      Object.entries(RIMS).map(([side, rim]) => [`tokens/${side}/${kind}/${name}.svg`, picture(512, token(rim))]),
    ),
  };
}

export function portraitsNamedIn(text: string): [kind: string, name: string][] {
  return [...text.matchAll(/systems\/saga\/portraits\/(\w+)\/([\w-]+)\.svg/g)].map(([, kind = "", name = ""]) => [
    kind,
    name,
  ]);
}
