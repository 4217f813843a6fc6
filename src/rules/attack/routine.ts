export const MAX_ATTACKS_PER_ROUND = 10;

/** A creature goes through its attacks in order, and makes each once before it repeats any. */
export function nextAttack<Attack extends { id: unknown }>(
  ready: readonly Attack[],
  usedIds: readonly Attack["id"][],
): Attack | undefined {
  let [next, fewest] = [ready[0], Infinity];
  for (const attack of ready) {
    let times = 0;
    for (const id of usedIds) if (id === attack.id) times++;
    if (times < fewest) [next, fewest] = [attack, times];
  }
  return next;
}
