/** The id that v14 gives a scene's first level, and on which it puts a token that names none. */
const FIRST_LEVEL = "defaultLevel0000";

type Background = { background: { src: string } };

/** A new scene's picture, which v14 keeps on a level. */
export function backgroundData(
  src: string,
  name: string,
): Background | { initialLevel: string; levels: (Background & { _id: string; name: string })[] } {
  const background = { src };
  if (game.release.generation < 14) return { background };
  return { initialLevel: FIRST_LEVEL, levels: [{ _id: FIRST_LEVEL, name, background }] };
}
