import { createRequire } from "node:module";

/** A figure from game-icons.net, 512 units square, in one colour. */
export function figureOf(name: string, where: string, colour: string): string {
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  const figure = set.icons[name]?.body;
  if (!figure) throw new Error(`${where}: game-icons.net has no icon named "${name}".`);
  return figure.replaceAll("currentColor", colour);
}
