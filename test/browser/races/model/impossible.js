/** Thrown by a model for a step that the rules do not allow, and that the system must therefore refuse. */
export class Impossible extends Error {}

export function must(holds, why) {
  if (!holds) throw new Impossible(why);
}
