import { type Army, isArmy } from "../../data/actor/army.ts";
import type { ReportLine } from "../../data/message/report.ts";
import { t } from "../../foundry/text.ts";
import { type BattleEvent, played, withdraw } from "../../rules/mass/battle.ts";
import { type Battlefield, soldiersLeft } from "../../rules/mass/battlefield.ts";
import { type Battle, storedBattle } from "../../settings/battle.ts";
import { musterOf } from "./armies.ts";

const STRESSED = ["begins", "round", "collapses", "bothCollapse", "pursues", "pursuitEnds", "destroyed", "ends"];

export function soldiersText(soldiers: number): string {
  return soldiers.toLocaleString(game.i18n.lang);
}

/**
 * The world's battle, with each army as its sheet now has it, so that reinforcements and orders count at once.
 * A deleted army has left the field, and `unlogged` says so until the next step puts that in the log.
 */
export function currentBattle(): Battle & { unlogged: BattleEvent[] } {
  const { id, field: stored, log } = storedBattle();
  if (stored.ended) return { id, field: stored, log, unlogged: [] };
  const { field, events } = played(stored, (copy) => {
    const gone = copy.forces.filter((force) => !isArmy(game.actors.get(force.id)));
    for (const force of copy.forces) {
      const army = game.actors.get(force.id);
      if (isArmy(army) && !army.system.settledBattle?.startsWith(id)) Object.assign(force, musterOf(army));
    }
    return gone.flatMap((force) => withdraw(copy, force.id));
  });
  return { id, field, log, unlogged: events };
}

export function isUnderWay({ forces, ended }: Battlefield): boolean {
  return forces.length > 0 && !ended;
}

/** The soldiers that an army has now, with the losses of the battle in progress taken off. */
export function soldiersNow(army: Army, field: Battlefield = currentBattle().field): number {
  const force = field.ended ? undefined : field.forces.find(({ id }) => id === army.id);
  return force ? soldiersLeft(force) : army.system.soldiers;
}

/** The board calls an army by its `name`, and a chat card by its `alias`. */
export function eventLine({ key, army, enemy, figures }: BattleEvent, known: "name" | "alias"): ReportLine {
  const details = {
    ...figures,
    soldiers: soldiersText(figures.soldiers ?? 0),
    army: army?.[known] ?? "",
    enemy: enemy?.[known] ?? "",
  };
  return {
    text: t(`SAGA.Battle.Event.${key}`, details),
    ...(key === "destroys" && { working: t("SAGA.Battle.working", figures) }),
    ...(STRESSED.includes(key) && { stressed: true }),
  };
}
