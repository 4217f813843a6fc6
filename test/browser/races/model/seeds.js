import fc from "fast-check";

/** How many shocks all the model-based tests send between them. `SHOCKS=10000` makes the long run. */
export const SHOCKS = Number(process.env.SHOCKS ?? 300);
/** `SEED=n` starts from a later script, such as one that failed. */
const FIRST_SEED = Number(process.env.SEED ?? 1);

export const index = fc.nat(999);
export const between = (min, max) => fc.integer({ min, max });
/** Whether a tab keeps its cards up to date throughout a script. That is dear, so most draw them only at the end. */
export const live = between(1, 6).map((die) => die === 6);

/** Any one of some steps, each `{ weight, fields }` under its name. `shared` are fields that all of them have. */
export function anyStep(steps, shared) {
  return fc.oneof(
    ...Object.entries(steps).map(([kind, { weight, fields }]) => ({
      weight,
      arbitrary: fc.record({ kind: fc.constant(kind), ...shared, ...fields }),
    })),
  );
}

export function picked(list, pick) {
  return list[pick % list.length];
}

/** Plays seeded scripts until they have sent that many shocks. `play` resolves to the number that one of them sent. */
export async function playScripts(scripts, shocks, play) {
  let [seed, sent] = [FIRST_SEED, 0];
  for (; sent < shocks; seed++) {
    const [script] = fc.sample(scripts, { seed, numRuns: 1, unbiased: true });
    try {
      sent += await play(script);
    } catch (error) {
      console.log(`SEED=${seed} failed, after ${sent} shocks`);
      throw error;
    }
  }
  console.log(`${sent} shocks in ${seed - FIRST_SEED} scripts`);
}
