import fc from "fast-check";
import { must } from "../impossible.js";
import { VICTIMS } from "../race.js";
import { between, picked } from "../seeds.js";
import { enlist } from "./cast.js";
import { damageOf, harmAfter, visibleHarm } from "./harm.js";
import { installMoves } from "./moves.js";

/** This wolf soon dies, so that some overwritten dodges cannot be made again. */
const FRAIL = "Wolf 1";

const attack = fc.record({ successes: between(1, 4), damageClass: between(1, 3) });
const sixesIn = (faces) => faces?.attribute.filter((face) => face === 6).length ?? 0;

export const dicePool = {
  installMoves,
  volleys: fc.array(attack, { minLength: 5, maxLength: 8, size: "max" }),
  twoShocks: [
    { successes: 3, damageClass: 1 },
    { successes: 4, damageClass: 2 },
  ],

  stage: (table, gm) =>
    enlist(table, gm, [
      { name: "Hero", owners: ["Ada", "Bram"], body: 90, linked: true },
      { name: "Wolf", tokens: [FRAIL, "Wolf 2"], owners: ["Ada", "Bram"], body: 90 },
      { name: "Guard", owners: ["Bram"], body: 90 },
      { name: "Raider", owners: ["Bram"], body: 3, linked: true, foe: true },
    ]),

  /** Their records go on from script to script, and so are pruned all the while. */
  reset(page) {
    return page.evaluate(
      async ([victims, frail]) => {
        for (const name of victims)
          await who(name).update({ system: { hurts: [], owed: [], attributes: { body: name === frail ? 2 : 90 } } });
      },
      [VICTIMS, FRAIL],
    );
  },

  editOf: (_name, variant) => ({ area: picked(["torso", "leftArm", "head"], variant) }),
  amountTyped: ({ change }) => (change.kind === "damage" ? change.by : null),
  alwaysMay: (name, choice) => choice === "take" || name !== FRAIL,

  stepOf({ id, follows, change }, { shocks, edits, record }) {
    if (change.kind === "dodge") return { kind: "dodge", tried: change.dodge.faces !== null };
    if (change.kind === "damage") {
      const { area, amount } = edits.find((edit) => edit.amount === change.by);
      return { kind: "hurt", id, area, by: amount };
    }
    const dodged = record.find((entry) => entry.id === follows && !entry.undone);
    must(dodged, "a blow follows a dodge that stands");
    const by = damageOf(
      shocks.find(({ key }) => key === dodged.key),
      sixesIn(dodged.change.dodge.faces),
    );
    must(by, "only a hit lands");
    return { kind: "hurt", id, area: change.area, by };
  },
  expected: (start, steps) => visibleHarm(harmAfter(start, steps)),
};
