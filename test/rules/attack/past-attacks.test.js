import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLAIN_ATTACK, rememberedChoice, withChoice } from "../../../src/rules/attack/attack-choice.ts";
import { chargingPower } from "../../../src/rules/attack/damage.ts";
import { isWithinReach, metresBetweenCentres } from "../../../src/rules/attack/distance.ts";
import {
  attacksIn,
  hasTimeFor,
  KEPT_ATTACKS,
  lastAttackBy,
  reloadedInRound,
  roundsFoughtBefore,
  withAttack,
} from "../../../src/rules/attack/past-attacks.ts";
import { meleeToHit, strikesUpAtRider, surpriseToHit } from "../../../src/rules/attack/to-hit.ts";
import { attackersOn, firstStrikers, nextRoundTime } from "../../../src/rules/encounter/initiative.ts";

const SEED = { seed: 11 };
const inRound = (round, combat = "ambush") => ({ combat, round });
const startOf = (round) => 4 * (round - 1);
const blow = (round, rest) => ({ ...inRound(round), missile: false, seconds: 4, time: startOf(round), ...rest });
const shot = (round, seconds) => blow(round, { missile: true, seconds, roundsFought: 0 });

function tiredness(past, when, time, tiring = "clock", roundSeconds = 4) {
  return roundsFoughtBefore(past, { tiring, when, time, roundSeconds });
}

/** The attacks of someone who strikes in each of these rounds. */
function fought(rounds) {
  return rounds.reduce((past, round) => {
    const roundsFought = tiredness(past, inRound(round), startOf(round));
    return withAttack(past, blow(round, { roundsFought }), () => true);
  }, []);
}
const TWELVE = fought([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);

describe("tiring", () => {
  test("twelve rounds take twelve minutes of rest, in the next encounter or in the same one", () => {
    const after = (minutes, when) => tiredness(TWELVE, when, startOf(13) + 60 * minutes);
    for (const when of [null, inRound(1, "next"), inRound(13)])
      expect([0, 3, 11, 12, 10_000].map((minutes) => after(minutes, when))).toEqual([12, 9, 1, 0, 0]);
  });

  test("a setting starts each encounter fresh, or tires nobody", () => {
    expect(tiredness(TWELVE, inRound(13), 10_000, "encounter")).toBe(12);
    expect(tiredness(TWELVE, inRound(1, "next"), 48, "encounter")).toBe(0);
    expect(tiredness(TWELVE, null, 48, "encounter")).toBe(0);
    expect(tiredness(TWELVE, inRound(13), 48, "off")).toBe(0);
  });

  test("rounds of a minute are no rest, and shooting is no exertion", () => {
    expect(tiredness(TWELVE, inRound(13), startOf(12) + 60, "clock", 60)).toBe(12);
    expect(tiredness([shot(1, 4), shot(2, 4)], inRound(3), 8)).toBe(0);
  });

  test("in any round, stepped back to or not, it is the number of earlier rounds with a blow in them", () => {
    const rounds = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(rounds, fc.integer({ min: 1, max: 15 }), (struck, round) => {
        const past = fought(struck.toSorted((a, b) => a - b));
        const time = startOf(Math.max(round, ...struck));
        expect(tiredness(past, inRound(round), time)).toBe(new Set(struck.filter((one) => one < round)).size);
      }),
      SEED,
    );
  });

  test("a second blow in a round that the GM stepped back to loses none of the later rounds", () => {
    const again = withAttack(TWELVE, blow(3, { roundsFought: 2, time: startOf(12) }), () => true);
    expect(tiredness(again, inRound(13), startOf(13))).toBe(12);
    expect(tiredness(again, null, startOf(13))).toBe(12);
  });
});

describe("what a round holds", () => {
  test.each([
    [4, 1],
    [2, 2],
    [1, 4],
    [0.5, 8],
    [4 / 3, 3],
    [16, 1],
  ])("shots of %d seconds: %i", (seconds, count) => {
    const past = [];
    while (hasTimeFor(seconds, past, inRound(1)) && past.length < 20) past.push(shot(1, seconds));
    expect(past).toHaveLength(count);
    expect(hasTimeFor(seconds, past, inRound(2))).toBe(true);
  });

  test("a blow takes the whole round, but nothing limits a fight that has not begun", () => {
    expect(hasTimeFor(0.5, [blow(1)], inRound(1))).toBe(false);
    expect(hasTimeFor(4, [blow(0)], inRound(0))).toBe(true);
    expect(hasTimeFor(4, [blow(1)], null)).toBe(true);
  });

  test("each round keeps its own attacks", () => {
    expect([1, 2, 3].map((round) => attacksIn(fought([1, 3]), inRound(round)).length)).toEqual([1, 0, 1]);
  });

  test("a crossbow shot in round 2 is ready in round 6, or in round 4 at double rate", () => {
    const past = [shot(2, 16)];
    const ready = (when, seconds = 16) => reloadedInRound(lastAttackBy(past, when), seconds, when);
    expect([1, 2, 5, 6].map((round) => ready(inRound(round)))).toEqual([null, 6, 6, null]);
    expect([ready(inRound(3), 8), ready(inRound(2), 4), ready(inRound(3, "next")), ready(null)]).toEqual([
      4,
      null,
      null,
      null,
    ]);
  });
});

describe("what is kept", () => {
  test("is bounded however long the campaign, and always holds the last blow", () => {
    const attack = fc.record({ combat: fc.constantFrom("running", "ended", null), missile: fc.boolean() });
    fc.assert(
      fc.property(fc.array(attack, { minLength: 1, maxLength: 200, size: "max" }), (attacks) => {
        const kept = attacks.reduce((past, one) => withAttack(past, one, (id) => id === "running"), []);
        const lastBlow = (all) => all.findLast(({ missile }) => !missile);
        expect(kept.length).toBeLessThanOrEqual(KEPT_ATTACKS + 1);
        expect(kept.at(-1)).toBe(attacks.at(-1));
        expect(lastBlow(kept)).toBe(lastBlow(attacks));
      }),
      SEED,
    );
  });

  test("the trade is remembered always, the conditions within a fight, and the rest for one target", () => {
    const choice = { ...PLAIN_ATTACK, formidability: 2, adjustment: -3, targetClass: "device" };
    const here = { combat: "ambush", time: 0, target: "chief" };
    const choices = withChoice([{ ...here, choice: PLAIN_ATTACK }], { ...here, choice });
    const recall = (elsewhere, kind = PLAIN_ATTACK) => {
      const { formidability, adjustment, targetClass } = rememberedChoice(choices, kind, {
        ...here,
        ...elsewhere,
      }).choice;
      return [formidability, adjustment, targetClass];
    };
    expect(choices).toHaveLength(1);
    expect(recall({ time: 99 })).toEqual([2, -3, "device"]);
    expect(recall({ target: "sentry" })).toEqual([2, -3, undefined]);
    expect(recall({ combat: "next" })).toEqual([2, undefined, undefined]);
    expect(recall({}, { itemId: "bow", mode: "missile" })).toEqual([undefined, undefined, undefined]);
  });
});

describe("riders", () => {
  test("only someone on foot and shorter than an ogre strikes up at one, and never by surprise", () => {
    const up = (riding, heightM) => strikesUpAtRider({ riding, heightM }, true);
    expect([up(false, 1.8), up(false, 3), up(true, 1.8)]).toEqual([true, false, false]);
    expect(meleeToHit({ attackerAccuracy: 0, defenderAccuracy: 0, atRider: true }).needed).toBe(14);
    expect(surpriseToHit({ dazerLevel: -5, atRider: true }).needed).toBe(1);
  });

  test("a charge puts the mount's strength in place of the rider's", () => {
    expect(chargingPower({ total: 14, parts: [] }, 5, 15).total).toBe(24);
  });
});

test("reach is from edge to edge, and range from centre to centre", () => {
  const token = (x, size = 1, elevation = 0) => ({ x, y: 0, width: size, height: size, elevation });
  expect([4, 5].map((x) => isWithinReach(token(0), token(x), "m"))).toEqual([true, false]);
  expect(isWithinReach(token(0, 10), token(10), "m")).toBe(true);
  expect(metresBetweenCentres(token(0, 10), token(10), "m")).toBe(7.1);
  expect(isWithinReach(token(0, 5), token(10, 5), "ft")).toBe(true);
  expect(isWithinReach(token(0), token(1, 1, 10), "m")).toBe(false);
  expect(isWithinReach(token(0), token(1), "")).toBeNull();
});

describe("the encounter", () => {
  const contender = (id, side, accuracy, rest) => ({ id, side, accuracy, opponent: null, ignoring: [], ...rest });

  test.each([
    ["a bow, standing off", "shot", null, null, false],
    ["a bow, shooting on while attacked", "shot", null, "ada", false],
    ["a bow, fighting hand to hand", "shot", "bandit", null, true],
    ["a javelin, standing off", "thrown", null, null, false],
    ["a javelin, when attacked", "thrown", null, "ada", true],
    ["a sword", undefined, null, null, true],
  ])("a lead of 5 with %s", (_, missiles, opponent, his, first) => {
    const fighters = [
      contender("ada", "party", 5, { missiles, opponent }),
      contender("bandit", "foes", 0, { opponent: his }),
    ];
    expect(firstStrikers(fighters)).toEqual(first ? ["ada"] : []);
  });

  test("a fighter listed twice outnumbers once", () => {
    const twice = Array(2).fill({ id: "bram", opponent: "chief" });
    expect(["bram", "ada"].map((id) => attackersOn({ id: "chief", ignoring: [] }, id, twice))).toEqual([1, 2]);
  });

  test("encounters side by side move the clock only as far as the longest has gone", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 2 })), (order) => {
        const times = [0, 0, 0];
        let now = 0;
        for (const index of order) {
          times[index] = nextRoundTime(times[index], 4, now, times.toSpliced(index, 1));
          now = Math.max(now, times[index]);
        }
        expect(now).toBe(4 * Math.max(...[0, 1, 2].map((one) => order.filter((index) => index === one).length)));
      }),
      SEED,
    );
  });

  test("an encounter left behind a week ago holds no clock back, and time passed in a fight is no round", () => {
    expect(nextRoundTime(604_800, 4, 604_800, [0])).toBe(604_804);
    expect(nextRoundTime(0, 4, 600, [])).toBe(604);
  });
});
