/* global tab */
import fc from "fast-check";
import { stage } from "../../../support/fight.js";
import { expect } from "../../../support/table.js";
import { VICTIMS } from "../race.js";
import { between } from "../seeds.js";
import { BLEED_SECONDS, healthAfter, visibleHealth } from "./health.js";
import { installMoves } from "./moves.js";

/** This wolf starts near zero, so that wounds are made, overwritten and undone too. */
const FRAIL = "Wolf 1";
/** This one runs out of dodging points, so that some overwritten dodges cannot be paid for again. */
const SLOW = "Wolf 2";

const shock = fc.record({ formidability: between(1, 3), power: between(1, 20) });

export const rulesOfPlay = {
  installMoves,
  volleys: fc.array(fc.array(shock, { minLength: 2, maxLength: 3 }), { minLength: 2, maxLength: 4 }),
  twoShocks: [
    [
      { formidability: 1, power: 3 },
      { formidability: 2, power: 5 },
    ],
  ],

  stage(table, gm) {
    const system = { hp: { max: 9999 }, dp: { max: 999 }, dodgePolicy: "ask" };
    return stage(table, gm, [
      { from: "Ada", name: "Hero", owner: ["Ada", "Bram"], system: { adjustments: { hp: 1000, dp: 1000 } } },
      { from: "Bandit", name: "Wolf", tokens: [FRAIL, SLOW], owner: ["Ada", "Bram"], system },
      { from: "Bandit", name: "Guard", owner: "Bram", system },
    ]);
  },

  /** Everyone starts with a fresh cut. Their records go on from script to script, and so are pruned all the while. */
  reset(page) {
    return page.evaluate(
      async ([victims, frail, slow]) => {
        const time = tab.now();
        for (const name of victims) {
          const wounds = [{ id: "cut", kind: "cut", severity: 20, conscious: true, time, bled: 0, treatedAt: null }];
          const [hp, dp] = [name === frail ? 15 : 1000, name === slow ? 4 : 500];
          await who(name).update({ system: { hp: { value: hp }, dp: { value: dp }, wounds, recoveredAt: time } });
        }
      },
      [VICTIMS, FRAIL, SLOW],
    );
  },

  editOf: (name, variant) => ({ points: variant % 2 && name !== SLOW ? "dp" : "hp" }),
  amountTyped: ({ change }) => (change.kind === "adjust" ? -change.typed.amount : null),
  alwaysMay: (name, choice) => choice === "take" || ![FRAIL, SLOW].includes(name),

  stepOf(entry, { shocks, edits }) {
    const { id, key, change } = entry;
    if (change.kind === "time") return { kind: "time", until: change.span.until };
    if (change.kind === "adjust") {
      const { points, amount } = edits.find((edit) => edit.amount === this.amountTyped(entry));
      return points === "hp" ? { kind: "hurt", id, damage: amount } : { kind: "tire", points: amount };
    }
    const { power, formidability } = shocks.find((shock) => shock.key === key);
    return change.kind === "take" ? { kind: "hurt", id, damage: power } : { kind: "dodge", cost: formidability };
  },
  expected: (start, steps) => visibleHealth(healthAfter(start, steps)),

  expectTimeToPass(before, after, seconds) {
    for (const [name, { wounds }] of Object.entries(after)) {
      const due = Math.floor(seconds / BLEED_SECONDS);
      expect(wounds[0].bled, `${name} has bled as long as the clock has run`).toBe(before[name].wounds[0].bled + due);
    }
  },
};
