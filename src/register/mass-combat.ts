// Whoever joins must be able to finish these, before the rest of mass combat has loaded.
import "../actions/mass/battle-intents.ts";
import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/tools.ts";
import { ArmySheet } from "../apps/mass/army-sheet.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { redrawArmies } from "../apps/time/redraws.ts";
import { ArmyData } from "../data/actor/army.ts";
import { registerModels } from "../data/models.ts";
import { defaultsFor } from "../documents/defaults.ts";
import { registerBattle } from "../settings/battle.ts";
import { openBattleBoard, openRepresentative, openVolley } from "../apps/mass/open.ts";

export const actions = {
  openRepresentative,
  openVolley,
  openBattleBoard,
  ...onDemand(
    () => import("../actions/mass/battle.ts"),
    "openFront",
    "fightBattleRound",
    "scaleUpFights",
    "undoBattleStep",
    "endBattle",
  ),
  ...onDemand(() => import("../actions/mass/volley.ts"), "fireVolley"),
};

export function register(): void {
  registerBattle();
  registerModels("Actor", ArmyData);
  registerSheet("Actor", ArmySheet, "army");
  defaultsFor("army", { icon: "systems/saga/icons/rally-the-troops.svg", token: "linked" });
  Object.assign(CONFIG.Actor.trackableAttributes, { army: { bar: [], value: ["soldiers"] } });
  Hooks.on("saga.battleChanged", redrawArmies);

  const forGM = { game: "rulesOfPlay", gmOnly: true } as const;
  offerTool({
    ...forGM,
    id: "battle",
    icon: "fa-solid fa-chess-rook",
    label: "SAGA.Battle.title",
    open: actions.openBattleBoard,
  });
  offerTool({
    ...forGM,
    id: "volley",
    icon: "fa-solid fa-bullseye",
    label: "SAGA.Volley.title",
    open: actions.openVolley,
  });
}
