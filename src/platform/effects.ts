export interface EffectChange {
  key: string;
  value: unknown;
  /** As v14 names it: "add", "multiply", "override" and so on. */
  type: string;
  priority: number;
}

/** From v14 an effect keeps its changes in `system`, with a named `type` in place of a numbered `mode`. */
interface TypedChanges {
  changes?: { key: string; type: string; value: unknown; phase: string; priority?: number | null }[];
}

/** By v13's number for each, which is a tenth of its usual priority. */
const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const changes =
    game.release.generation < 14
      ? effect.changes.map((change) => ({ ...change, type: TYPES[change.mode] ?? "custom" }))
      : ((effect.system as TypedChanges).changes ?? []);
  return changes.map(({ key, value, type, priority }) => ({
    key,
    value,
    type,
    priority: priority ?? 10 * TYPES.indexOf(type === "subtract" ? "add" : type),
  }));
}

/** The data of an effect that adds to one number, before the numbers that depend on it are worked out. */
export function additionTo(
  key: string,
  amount: number,
): { changes: { key: string; value: string; mode: CONST.ACTIVE_EFFECT_MODES }[] } | { system: TypedChanges } {
  const value = String(amount);
  if (game.release.generation < 14) return { changes: [{ key, value, mode: CONST.ACTIVE_EFFECT_MODES.ADD }] };
  return { system: { changes: [{ key, value, type: "add", phase: "initial" }] } };
}
