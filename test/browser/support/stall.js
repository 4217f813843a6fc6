import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts `act` in a tab, lets so many of its writes through, and holds back the next. `isWaiting` says whether there was
 * one, and `release` resolves to the result of `act` once all has settled.
 */
export async function stall(table, page, act, writes = 0) {
  const { outgoing } = await table.link(page);
  await table.settled();
  outgoing.hold();
  let hasEnded = false;
  const acting = act().finally(() => (hasEnded = true));
  for (let passed = 0; ; passed++) {
    while (!hasEnded && !outgoing.waiting) await sleep(5);
    await table.settled();
    if (hasEnded || passed === writes) break;
    outgoing.release();
    outgoing.hold();
  }
  return {
    isWaiting: !hasEnded,
    async release() {
      outgoing.release();
      const result = await acting;
      await table.settled();
      return result;
    },
  };
}
