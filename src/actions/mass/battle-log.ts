import { isArmy } from "../../data/actor/army.ts";
import type { ReportLine } from "../../data/message/report.ts";
import type { Battle } from "../../settings/battle.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import type { BattleEvent } from "../../rules/mass/battle.ts";
import { EMPTY_FIELD } from "../../rules/mass/battlefield.ts";
import { soldiersText, musterOf } from "./armies.ts";

const STRESSED = ["round", "collapses", "bothCollapse", "pursues", "pursuitEnds", "destroyed", "ends"];

/** The world's battle, with each army as its sheet now has it, so that reinforcements and orders count at once. */
export function currentBattle(): Battle {
  const { id = "", field = EMPTY_FIELD, log = [] } = game.settings.get(SYSTEM_ID, "battle");
  const forces = field.forces.map((force) => {
    const army = game.actors.get(force.id);
    return isArmy(army) && army.system.settledBattle !== id ? { ...force, ...musterOf(army) } : force;
  });
  return { id, field: { ...field, forces }, log };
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
