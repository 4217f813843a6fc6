export const MAX_ATTACKS_PER_ROUND = 10;

/** A creature goes through its attacks in order, and makes each once before it repeats any. */
export function nextAttack<Attack extends { id: string | null }>(
  ready: readonly Attack[],
  usedIds: readonly (string | null)[],
): Attack | undefined {
  const times = ({ id }: Attack): number => usedIds.filter((used) => used === id).length;
  return ready.toSorted((a, b) => times(a) - times(b))[0];
}
