import { isFighter } from "../../data/actor/fighter.ts";
import { participantOf } from "../../data/message/participant.ts";
import { facesRolled } from "../../dice/faces-rolled.ts";
import { rollDie, rolledUnasked } from "../../dice/saga-roll.ts";
import { tokenAt } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { currentMoment } from "../../queries/encounter/fight.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { PLAIN_ASSAULT } from "../../rules/assault/assault.ts";
import { damageDice, damageFormula, damageRoll, damageThrough } from "../../rules/attack/damage.ts";
import { volleyChance } from "../../rules/mass/casualties.ts";
import { averageHits, expectedHits, hitFactors, luckyHits, type Volley } from "../../rules/mass/volley.ts";
import { Refusal } from "../../rules/refusal.ts";
import { roundHalfEven } from "../../rules/rounding.ts";
import { postBlows } from "../assault/assault.ts";
import { requireGM } from "../permission.ts";
import { postReport } from "../report.ts";

/** More hits than this are too many to answer one by one. */
const MAX_SHOCKS = 20;
/** Foundry refuses a thousand dice in one term. Past this many hits, those rolled stand for the rest. */
const MAX_DICE = 500;
const LUCK_FACES = 10_000;

export interface VolleyOrder extends Volley {
  /** Rolls how many hit, in place of the expected number. */
  lucky?: boolean;
  /** Gets each hit as a shock to dodge or take. */
  target?: TokenDocument.Implementation | null;
  /** Tells the GM the total damage to the target, and sends it no shocks. */
  asTotal?: boolean;
  /** In place of the target's own. */
  armor?: number;
}

/** Too many to enter by hand, for a GM who rolls real dice. */
async function rollMany(count: number, faces: number): Promise<number[]> {
  return count ? facesRolled(await rolledUnasked(`${count}d${faces}`)) : [];
}

async function powersOf(volley: Volley, hits: number): Promise<number[]> {
  const [dice, factors] = [damageDice(volley.power), hitFactors(volley)];
  const faces = await rollMany(hits, dice.faces);
  const margins = await rollMany(hits, factors.length);
  return faces.map((face, hit) => damageRoll(dice, face) * (factors[(margins[hit] ?? 1) - 1] ?? 1));
}

/** The statistical method: many missiles at one target, as one card. Resolves to the number of hits. */
export async function fireVolley(order: VolleyOrder): Promise<number> {
  const { lucky = false, target = null, asTotal = false, armor: typed, ...volley } = order;
  requireGM();
  if (target && !tokenAt(target.uuid)) throw new Refusal("SAGA.Refusal.targetGone");
  const victim = target?.actor;
  if (target && !isFighter(victim)) throw new Refusal("SAGA.Refusal.notVictim", { name: target.name });
  const worn = isFighter(victim) ? Math.max(0, victim.system.stance.armor.total) : 0;
  const armor = requireNumber("armor", typed ?? worn);
  const expected = expectedHits(volley);
  const die = await rollDie(LUCK_FACES);
  const hits = (lucky ? luckyHits : averageHits)(volley, (die - 0.5) / LUCK_FACES);
  const powers = await powersOf(volley, Math.min(hits, MAX_DICE));
  const { shots, needed } = volley;
  const figures = {
    shots,
    needed,
    hits,
    expected,
    percent: 100 * volleyChance(needed),
    roll: damageFormula(volley.power),
  };
  const mode = target?.hidden ? "gm" : undefined;

  if (target && isFighter(victim) && !asTotal && hits > 0 && hits <= MAX_SHOCKS) {
    // The target's answer knows only its own armor, so any other comes off here.
    const armorApplies = armor === worn;
    const chain = powers.map((full) => {
      const power = armorApplies ? full : damageThrough(full, armor);
      return { ...PLAIN_ASSAULT, power, armorApplies, wound: "cut" as const };
    });
    const blow = { target: participantOf(victim, target), attack: null, moment: currentMoment(victim), chain };
    await postBlows({ title: t("SAGA.Volley.shocks", figures), blows: [blow] }, mode);
    return hits;
  }
  const through = powers.reduce((total, power) => total + damageThrough(power, armor), 0);
  const lines = [{ text: t("SAGA.Volley.chance", figures) }];
  if (hits)
    lines.push({
      text: t("SAGA.Volley.damage", { ...figures, armor, damage: roundHalfEven((through * hits) / powers.length) }),
    });
  if (hits && target && !asTotal) lines.push({ text: t("SAGA.Volley.byHand", { name: target.name }) });
  // The total would give a target's armor away.
  await postReport(
    { topic: "massCombat", title: t("SAGA.Volley.title"), result: t("SAGA.Volley.hits", figures), lines },
    [],
    target && hits ? "gm" : mode,
  );
  return hits;
}
