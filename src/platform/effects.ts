export interface EffectChange {
  key: string;
  value: unknown;
  adds: boolean;
}

/** From v14 an effect keeps its changes in `system`, with a named `type` in place of a numbered `mode`. */
interface TypedChanges {
  changes?: { key: string; type: string; value: unknown; phase: string }[];
}

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  if (game.release.generation < 14) {
    return effect.changes.map(({ key, value, mode }) => ({ key, value, adds: mode === CONST.ACTIVE_EFFECT_MODES.ADD }));
  }
  const { changes = [] } = effect.system as TypedChanges;
  return changes.map(({ key, value, type }) => ({ key, value, adds: type === "add" }));
}

/** The data of an effect that adds to one number, before the numbers that depend on it are worked out. */
export function additionTo(key: string, amount: number): object {
  const value = String(amount);
  if (game.release.generation < 14) return { changes: [{ key, value, mode: CONST.ACTIVE_EFFECT_MODES.ADD }] };
  return { system: { changes: [{ key, value, type: "add", phase: "initial" }] } satisfies TypedChanges };
}
