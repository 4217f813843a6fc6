import { must } from "../impossible.js";

export const BLEED_SECONDS = 600;
const DAY = 86_400;

const isDead = ({ hp, maxHp }) => hp < -maxHp;
export const isBleeding = ({ cut, bound, bled, severity }) => cut && !bound && bled < severity;

/** Each point that the cuts have yet to lose, earliest first. */
function pointsToBleed({ wounds }) {
  const pointsOf = (wound) =>
    Array.from({ length: wound.severity }, (_, point) => ({ wound, time: wound.time + (point + 1) * BLEED_SECONDS }));
  return wounds
    .filter(isBleeding)
    .flatMap((wound) => pointsOf(wound).slice(wound.bled))
    .sort((one, other) => one.time - other.time);
}

export function timeOfDeath(health) {
  return (!isDead(health) && pointsToBleed(health)[health.hp + health.maxHp]?.time) || Infinity;
}

const STEPS = {
  hurt(health, { id, damage, cut = false, severity, time }) {
    if (!damage) return;
    if (health.hp === health.maxHp) health.restingSince = time;
    health.hp -= damage;
    if (health.hp <= 0) health.wounds.push({ id, cut, severity, time, bled: 0, bound: false });
  },
  dodge(health, { cost }) {
    must(health.dp >= cost && !isDead(health), "a dodge is paid for by someone who lives");
    health.dp -= cost;
  },
  tire(health, { points }) {
    health.dp = Math.max(0, health.dp - points);
  },
  refill(health) {
    health.dp = health.maxDp;
  },
  bind(health, step) {
    const wound = health.wounds.find(({ id }) => id === step.wound);
    must(wound, "only a wound that exists is bound");
    wound.bound = true;
  },
  /** Cuts bleed, but stop one point short of death. Each full day gives back a point to someone who is not dying. */
  time(health, { until }) {
    if (isDead(health)) return;
    const dying = timeOfDeath(health) <= until;
    for (const { wound, time } of pointsToBleed(health).slice(0, health.hp + health.maxHp)) {
      if (time > until) break;
      wound.bled++;
      health.hp--;
    }
    const days = Math.floor((until - health.restingSince) / DAY);
    if (days > 0) health.restingSince += days * DAY;
    if (days > 0 && !dying) health.hp = Math.min(health.maxHp, health.hp + days);
    if (health.hp > 0) health.wounds = health.wounds.filter(isBleeding);
  },
};

/** The rules of health, written again from the book. It shares no code with the system. */
export function healthAfter({ hp, maxHp, dp, maxDp, wounds }, steps) {
  const health = { hp, maxHp, dp, maxDp, wounds: structuredClone(wounds), restingSince: Infinity };
  for (const step of steps) STEPS[step.kind](health, step);
  return health;
}

/** As much of it as a sheet shows. */
export function visibleHealth({ hp, maxHp, dp, maxDp, wounds }) {
  return { hp, maxHp, dp, maxDp, wounds: wounds.map(({ id, cut, ...rest }) => ({ id, cut, ...(cut && rest) })) };
}
