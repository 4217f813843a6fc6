/* global moves, tab */
import fc from "fast-check";
import { installMoves } from "../rules-of-play/moves.js";
import { rulesOfPlay } from "../rules-of-play/race.js";
import { VICTIMS } from "../race.js";

/** Runs in each tab, after the moves of the Rules of Play. Hero sends each volley by using a charm. */
function installCharms() {
  const { look } = moves;
  moves.send = async (chain, names) => {
    const [{ charm, lasts }] = chain;
    const system = {
      identifier: charm,
      packed: false,
      assaults: chain.map(({ formidability, power }) => ({ formidability, power: String(power) })),
      effects: [{ number: "lift", amount: 1 }],
      conditions: ["burning"],
      after: 0,
      duration: { unit: lasts, amount: 10 },
    };
    const item = await Item.create({ name: charm, type: "gear", system }, { parent: who("Hero") });
    const card = await game.system.api.actions.use(who("Hero"), item, { targets: names.map(tokenNamed) });
    await item.delete();
    return names.flatMap((name, blow) =>
      chain.map(({ formidability, power }, step) => {
        const place = `${blow}.${step}`;
        const leaves = step ? null : { charm, id: card.system.blows[blow].leaves.lasting.id };
        return {
          formidability,
          power,
          leaves,
          name,
          card: card.id,
          place,
          key: `${card.id}.${place}.${who(name).uuid}`,
        };
      }),
    );
  };
  moves.look = (name) => {
    const { system, effects, statuses } = who(name);
    const due = system.lastingEffects.filter(({ until }) => (until ?? Infinity) > tab.now()).map(({ id }) => id);
    const shown = effects.filter((effect) => effect.statuses.has("burning")).map(({ id }) => id);
    return {
      ...look(name),
      charms: system.lastingEffects.map(({ id, name }) => ({ id, charm: name })),
      unshown: due.filter((id) => !shown.includes(id)),
      stray: shown.filter((id) => !due.includes(id)),
      excess: [system.adjustments.lift - due.length, statuses.has("burning") - (due.length > 0)],
    };
  };
}

const charm = fc.record({ charm: fc.constantFrom("Ox", "Owl"), lasts: fc.constantFrom("minute", "untilEnded") });

/** The Rules of Play, where the first shock of each volley leaves an effect on whoever takes it. */
export const effects = {
  ...rulesOfPlay,
  installMoves: `(${installMoves})(); (${installCharms})();`,
  volleys: fc
    .tuple(rulesOfPlay.volleys, fc.array(charm, { minLength: 4, maxLength: 4 }))
    .map(([volleys, charms]) => volleys.map((volley, n) => volley.map((shock) => ({ ...shock, ...charms[n] })))),
  twoShocks: [
    [
      { formidability: 1, power: 3, charm: "Ox", lasts: "minute" },
      { formidability: 2, power: 5 },
    ],
  ],

  async reset(page) {
    await rulesOfPlay.reset(page);
    await page.evaluate(async (names) => {
      for (const name of names) await who(name).update({ system: { lastingEffects: [] } });
    }, VICTIMS);
  },

  stepOf(entry, story) {
    const taken = entry.change.kind === "take" && story.shocks.find(({ key }) => key === entry.key);
    return { ...rulesOfPlay.stepOf(entry, story), leaves: taken?.leaves };
  },

  /** Each charm is held once, from the last of its shocks that was taken, and one Active Effect shows it while it lasts. */
  expected(start, steps) {
    const left = steps.flatMap(({ leaves }) => leaves ?? []);
    const charms = left.filter((one) => one === left.findLast(({ charm }) => charm === one.charm));
    return { ...rulesOfPlay.expected(start, steps), charms, unshown: [], stray: [], excess: [0, 0] };
  },
};
