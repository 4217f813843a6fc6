import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatChain, parseChain } from "../../../src/rules/assault/link.ts";
import * as rules from "../../../src/rules/index.ts";

const { canStrike, conditionsOf, DAY, dodged, MINUTE, taken, timePassed, UNPROTECTED, WEEK } = rules;
const SEED = { seed: 20 };

const healthy = (hp, dp = 0) => ({
  hp: { value: hp, max: hp },
  dp: { value: dp, max: dp },
  wounds: [],
  recoveredAt: null,
});
const at = (round, phase = 4, simultaneous = false) => ({ combat: "c", round, phase, simultaneous });
const injury = (rest) => ({
  id: "w",
  kind: "cut",
  tou: 3,
  severityDie: 14,
  consciousDie: 12,
  moment: at(2),
  time: 0,
  ...rest,
});
const hit = (health, power, rest, protection = UNPROTECTED) =>
  taken(health, { power, protection, coverDie: 1, injury: injury(rest) });
const after = (health, until, rest) =>
  timePassed(health, { from: 0, until, recovery: "daily", ...rest })?.state ?? health;

describe("shocks", () => {
  test("power 17 leaves an unarmored man of ten hit points at −7, unless he submits", () => {
    expect(hit(healthy(10), 17).state.hp.value).toBe(-7);
    expect(rules.submitted(healthy(10)).state).toEqual(healthy(10));
  });

  test("two blows of formidability 2 cost four dodging points", () => {
    expect(dodged(dodged(healthy(10, 5), 2).state, 2).state.dp.value).toBe(1);
  });

  test("a guard with one dodging point cannot dodge a triple blow, and keeps the point", () => {
    const guard = healthy(10, 1);
    expect(() => dodged(guard, 3)).toThrow(/dodgePoints/);
    const { state, change } = hit(guard, 32, {}, { ...UNPROTECTED, armor: 10 });
    expect([change.hp, state.dp.value]).toEqual([-22, 1]);
  });

  test("the wounded may dodge while conscious, but not the unconscious or the bound", () => {
    expect(dodged(hit(healthy(10, 1), 10).state, 1).state.dp.value).toBe(0);
    expect(() => dodged(hit(healthy(10, 1), 10, { consciousDie: 1 }).state, 1)).toThrow(/dodgeUnconscious/);
    expect(() => dodged(healthy(10, 1), 1, true)).toThrow(/dodgeHelpless/);
  });

  test("partial armor counts in full or not at all", () => {
    const protection = { armor: 14, coverPercent: 70, shield: 0 };
    expect([7, 8].map((coverDie) => rules.damageOf({ power: 20, protection, coverDie }))).toEqual([6, 20]);
  });

  test.each([
    ["always", [true, true, true]],
    ["hurt", [false, true, true]],
    ["wound", [false, false, true]],
  ])("the policy %s picks among a harmless, a hurtful and a wounding blow", (policy, dodges) => {
    expect([0, 9, 10].map((damage) => rules.wantsToDodge(policy, damage, 10))).toEqual(dodges);
  });
});

describe("hazards, risks and falls", () => {
  const victim = { level: 5, attributes: { str: 9, dex: 9, tou: 9, int: 3 } };
  const needed = (kind, level, attribute = null) => rules.rollToResist({ kind, level, attribute }, victim).needed;

  test("a hazard counts level and one attribute, and a risk counts nothing", () => {
    expect([needed("hazard", 15, "int"), needed("hazard", 15), needed("risk", 3), needed("risk", 6, "int")]).toEqual([
      7, 10, 3, 6,
    ]);
  });

  test("a fall does a hit point for each 250 J", () => {
    const power = (massKg, metres, gravity) => rules.fallShock({ massKg, metres, gravity }).power;
    expect([power(50, 10), power(60, 10), power(70, 20), power(50, 10, 5)]).toEqual([20, 24, 56, 10]);
    expect([20, 24].map((damage) => conditionsOf(hit(healthy(10), damage).state).includes("dead"))).toEqual([
      false,
      true,
    ]);
    expect(rules.impactPower({ massKg: 100, metresPerSecond: 10 })).toBe(20);
    expect([3, 10, 14].map(rules.climbingFallFormula)).toEqual(["1d10", "2d10", "2d10"]);
  });

  test("a secondary assault follows the nearest shallower one", () => {
    const chain = [0, 1, 2, 1, 0].map((depth) => ({ depth }));
    expect(chain.map((_, index) => rules.causeOf(chain, index))).toEqual([-1, 0, 1, 0, -1]);
  });

  test("a link reads in any letter case, and writes itself back", () => {
    const chain = parseChain("Shock Formidability 2, power 3D6 ARMOR ; then RISK level 6 secret named Catching fire;");
    expect(chain).toMatchObject([
      { kind: "shock", depth: 0, formidability: 2, power: "3D6", armorApplies: true },
      { kind: "risk", depth: 1, level: 6, secret: true, name: "Catching fire" },
    ]);
    expect(parseChain(formatChain(chain))).toEqual(chain);
  });

  test.each([
    ["fireball 3", /linkKind/],
    ["shock might 3", /linkWord.*might/],
    ["shock constructor", /linkWord/],
    ["shock formidability 0", /linkNumber/],
    ["risk;".repeat(13), /chainLength/],
  ])("the link “%s” is refused with its cause", (text, cause) => expect(() => parseChain(text)).toThrow(cause));
});

describe("wounds", () => {
  test("an injury is no wound, exactly zero is one, and death lies strictly below minus the maximum", () => {
    const conditions = (damage) => conditionsOf(hit(healthy(13), damage).state);
    expect([12, 13, 26, 27].map(conditions)).toEqual([[], ["wounded", "bleeding"], ["wounded", "bleeding"], ["dead"]]);
  });

  test("severity 14 and toughness 3 need an 11 to stay conscious", () => {
    expect([10, 11].map((consciousDie) => rules.isAwake(hit(healthy(13), 14, { consciousDie }).state))).toEqual([
      false,
      true,
    ]);
  });

  test("a blow that armor stops makes no second wound", () => {
    const down = hit(healthy(10), 10).state;
    expect([0, 1].map((damage) => hit(down, damage, { id: "x" }).state.wounds.length)).toEqual([1, 2]);
  });

  test("the conscious wounded finish the round, and a later wound does not buy another", () => {
    const down = hit(healthy(13), 14).state;
    const again = hit(down, 1, { id: "x", moment: at(3) }).state;
    expect([canStrike(down, at(2, 1)), canStrike(down, at(3)), canStrike(down, null), canStrike(again, at(3))]).toEqual(
      [true, false, false, false],
    );
  });

  test("even the dead strike in the simultaneous phase in which they fell, but not if they fell before it", () => {
    const killedAt = (moment) => hit(healthy(10), 50, { moment }).state;
    const tie = at(2, 4, true);
    expect([
      canStrike(killedAt(tie), tie),
      canStrike(killedAt(at(2, 7)), tie),
      canStrike(killedAt(at(2, 5)), at(2, 4)),
    ]).toEqual([true, false, false]);
  });

  test("an undo takes back its own points and wound, and leaves later ones standing", () => {
    const first = hit(healthy(10), 11);
    const second = hit(first.state, 2, { id: "x" });
    const { state } = rules.reversed(second.state, first.change);
    expect([state.hp.value, state.wounds.map(({ id }) => id)]).toEqual([8, ["x"]]);
  });
});

describe("passing time", () => {
  const bram = hit(healthy(13, 1), 14).state;

  test("at −1 with a cut of 14, a man of 13 hit points dies in 130 minutes, so the clock stops at 120", () => {
    expect(rules.bleedsToDeathAt(bram)).toBe(130 * MINUTE);
    expect(rules.safeUntil([bram], { from: 0, until: DAY })).toBe(120 * MINUTE);
    expect(rules.safeUntil([bram], { from: 0, until: 129 * MINUTE })).toBe(129 * MINUTE);
    expect([after(bram, 120 * MINUTE).hp.value, after(bram, WEEK).hp.value]).toEqual([-13, -14]);
  });

  test("bound after 30 minutes at −4, he needs 5 days to stand and 17 to be whole", () => {
    const bound = rules.treated(after(bram, 30 * MINUTE), "w", { treatedAt: 30 * MINUTE }).state;
    expect([0.5, 4, 5, 16, 17, 99].map((days) => after(bound, days * DAY).hp.value)).toEqual([-4, 0, 1, 12, 13, 13]);
    expect(after(bound, 5 * DAY).wounds).toEqual([]);
  });

  test("a cut stops when it has bled its severity", () => {
    const cut = hit(healthy(13), 14, { severityDie: 3 }).state;
    expect([rules.bleedsToDeathAt(cut), after(cut, 600 * MINUTE).hp.value]).toEqual([null, -4]);
  });

  test("a bruise of 10 is a break, which mends in 10 weeks only if it was set well", () => {
    const bruised = (severityDie) => hit(healthy(13), 14, { kind: "bruise", severityDie }).state;
    const set = (setWell) => rules.treated(bruised(10), "w", { treatedAt: 0, setWell }).state;
    const broken = (health, weeks) => conditionsOf(after(health, weeks * WEEK)).includes("broken");
    expect([broken(bruised(9), 0), broken(bruised(10), 99), broken(set(false), 99)]).toEqual([false, true, true]);
    expect([broken(set(true), 9.9), broken(set(true), 10)]).toEqual([true, false]);
  });

  test("rest gives a hit point, and only sleeping unafraid gives dodging points", () => {
    const tired = dodged(hit(healthy(13, 2), 5).state, 2).state;
    const night = (rest) => after(tired, 8 * 60 * MINUTE, rest);
    expect(night({ recovery: "night" })).toMatchObject({ hp: { value: 9 }, dp: { value: 0 } });
    expect(night({ recovery: "none", unafraid: true })).toMatchObject({ hp: { value: 8 }, dp: { value: 2 } });
    expect(after(tired, 30 * DAY).dp.value).toBe(0);
  });

  test("time passed in steps, with any step repeated, comes to the same as at once", () => {
    const cuts = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 3 });
    const steps = fc.array(fc.oneof(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 9 * DAY })), {
      minLength: 1,
    });
    const property = fc.property(cuts, steps, (severities, lengths) => {
      const start = severities.reduce(
        (health, severityDie, id) => hit(health, id ? 1 : 20, { id: `${id}`, severityDie }).state,
        healthy(20),
      );
      let [health, from] = [start, 0];
      for (const length of lengths) {
        health = after(health, from + length, { from });
        expect(timePassed(health, { from, until: from + length, recovery: "daily" })).toBeNull();
        from += length;
      }
      expect(health.hp.value).toBe(after(start, from).hp.value);
    });
    fc.assert(property, SEED);
  });
});
