import type { Change } from "../../rules/health/health.ts";
import type { Wound } from "../../rules/health/wounds.ts";
import type { Entry } from "../../rules/record/record.ts";
import type { Conversion as Conversion, SystemData } from "../format.ts";

/** In format 1 an undo was an entry of its own, and a change did not hold what is needed to make it again. */
interface OldEntry extends Entry<Change & { was?: Partial<Wound>; woundDice?: [number, number] }> {
  undoes?: string | null;
}

function oldRecord({ record }: SystemData): OldEntry[] | null {
  return Array.isArray(record) && record.some((entry) => "undoes" in entry) ? record : null;
}

/** For both games. The entries' times are left for `convertWorld`, which can read the clock. */
export function convertRecord(system: SystemData): void {
  const record = oldRecord(system);
  if (!record) return;
  const undone = new Set(record.map(({ undoes }) => undoes));
  system.record = record.flatMap(({ undoes, ...entry }) =>
    undoes ? [] : { ...entry, time: 0, ...(undone.has(entry.id) && { undone: true }) },
  );
}

/** Walks back from the present wounds, so that each change meets them as it left them. */
function convertChanges(record: OldEntry[], present: Wound[], recoveredAt: number | null): void {
  let wounds = present;
  for (const entry of record.toReversed()) {
    const { was, woundDice, ...change } = entry.change;
    const wound = entry.undone ? undefined : wounds.find(({ id }) => id === change.wound);
    if (woundDice) {
      const [severityDie, consciousDie] = woundDice;
      const { kind = "other", moment = null, time = 0, conscious = true } = wound ?? {};
      // Toughness was not kept, so this is one that gives the result that the roll had.
      const tou = severityDie - consciousDie - Number(!conscious);
      change.injury = { id: entry.id, kind, tou, severityDie, consciousDie, moment, time };
      wounds = wounds.filter((other) => other !== wound);
    } else if (was && wound) {
      change.treatment = Object.fromEntries(Object.entries(wound).filter(([key]) => key in was));
      wounds = wounds.map((other) => (other === wound ? { ...wound, ...was } : other));
      change.before = { wounds, recoveredAt };
    }
    if (change.kind === "adjust")
      change.typed = { points: change.hp ? "hp" : "dp", amount: change.hp ?? change.dp ?? 0, isTotal: false };
    // Only its card knows whether it was secret.
    if (change.kind === "resist") change.secret = true;
    entry.change = change;
  }
}

export const conversion: Conversion = {
  Actor(system, type) {
    if (!oldRecord(system) || (type !== "character" && type !== "creature")) return;
    convertRecord(system);
    const {
      record,
      wounds = [],
      recoveredAt = null,
    } = system as { record: OldEntry[]; wounds?: Wound[]; recoveredAt?: number };
    convertChanges(record, wounds, recoveredAt);
    // What time did was not kept, so nothing before it can be replayed.
    const sealed = record.findLast(({ change }) => change.kind === "time")?.n ?? 0;
    system.horizon = { actor: null, sentAt: 0, open: [], sealed };
  },
};
