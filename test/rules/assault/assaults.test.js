import { describe, expect, test } from "vitest";
import * as answers from "../../../src/rules/assault/answers.ts";
import * as assaults from "../../../src/rules/assault/assault.ts";
import { formatChain, parseChain, parseFall } from "../../../src/rules/assault/link.ts";
import { canStrike, conditionsOf, isAwake } from "../../../src/rules/health/health.ts";

const rules = { ...answers, ...assaults };
const { dodged, taken, UNPROTECTED } = answers;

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

  test("a shield hidden behind adds its 20 to armor of 20, gaps or no gaps, against the missile alone", () => {
    const arrow = { armorApplies: true, depth: 0 };
    const damage = (assault, behindShield, coverPercent = 100) => {
      const protection = rules.protectionFrom(assault, { armor: 20, coverPercent, shield: 20 }, behindShield);
      return rules.damageOf({ power: 45, protection, coverDie: 10 });
    };
    expect([damage(arrow, true), damage(arrow, false), damage(arrow, true, 70)]).toEqual([5, 25, 25]);
    expect([damage({ ...arrow, depth: 1 }, true), damage({ ...arrow, armorApplies: false }, true)]).toEqual([25, 45]);
  });

  test("a shock is dodged or taken, or submitted to if it comes first and with terms; the rest are rolled against", () => {
    const offered = (kind, depth, terms) => rules.answersTo({ kind, depth }, terms).join();
    expect([offered("shock", 0, false), offered("shock", 0, true), offered("shock", 1, true)]).toEqual([
      "dodge,take",
      "dodge,take,submit",
      "dodge,take",
    ]);
    expect([offered("hazard", 0, true), offered("risk", 1, false)]).toEqual(["resist", "resist"]);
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

  test("a secondary assault strikes whoever suffers its cause, and a poison needs a scratch", () => {
    const causes = [
      undefined,
      { kind: "dodge", dp: -1 },
      { kind: "submit" },
      { kind: "resist", die: 6, needed: 6 },
      { kind: "resist", die: 5, needed: 6 },
      { kind: "take" },
      { kind: "take", hp: -1 },
    ];
    const strikes = (assault) => causes.map((cause) => Number(rules.secondaryAfter(assault, cause) !== null)).join("");
    expect([strikes({}), strikes({ needsDamage: true })]).toEqual(["0000111", "0000001"]);
    expect(rules.secondaryAfter({ level: 6, levelFromDamage: true }, { kind: "take", hp: -3.5 }).level).toBe(4);
  });

  test("an answer reveals a secondary assault only if that strikes at once and is no secret", () => {
    const reveals = (kind, ...rest) => rules.isRevealing([{ depth: 0 }, ...rest], 0, { kind });
    expect([reveals("take", { depth: 1 }), reveals("dodge", { depth: 1 }), reveals("take", { depth: 0 })]).toEqual([
      true,
      false,
      false,
    ]);
    expect(reveals("take", { depth: 1, secret: true }, { depth: 2 })).toBe(false);
  });

  test("a link names a fall by its height, and a climb too high to roll is refused for its height", () => {
    expect(["fall 10", " Climb 12,5 m", "shock power 3"].map(parseFall)).toEqual([
      { metres: 10, climbing: false },
      { metres: 12.5, climbing: true },
      null,
    ]);
    expect(() => parseFall("fall far")).toThrow(/linkHeight.*far/);
    expect(rules.climbingFallFormula(4999)).toBe("999d10");
    expect(() => rules.climbingFallFormula(5000)).toThrow(/climbHeight.*5000/);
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
    expect([10, 11].map((consciousDie) => isAwake(hit(healthy(13), 14, { consciousDie }).state))).toEqual([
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
});
