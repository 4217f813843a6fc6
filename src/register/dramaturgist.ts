import { onDemand } from "../actions/on-demand.ts";
import { offerTool, type Tool } from "../apps/base/toolbox.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { ArmySheet } from "../apps/mass/army-sheet.ts";
import { followHelpLinks, linkCard } from "../apps/reference/links.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { openWelcome, welcomeNewcomer } from "../apps/welcome/first-launch.ts";
import { ArmyData, isArmy } from "../data/actor/army.ts";
import { ReportData } from "../data/message/report.ts";
import { registerModels } from "../data/models.ts";
import { defaultsFor } from "../documents/defaults.ts";
import { registerBattle } from "../platform/battle.ts";

const windows = {
  ...onDemand(() => import("../apps/mass/open.ts"), "openRepresentative", "openVolley", "openBattleBoard"),
  ...onDemand(() => import("../apps/dice/window.ts"), "openDice"),
  ...onDemand(() => import("../apps/reference/open.ts"), "openReference"),
};

export const actions = {
  ...windows,
  ...onDemand(
    () => import("../actions/mass/battle.ts"),
    "openFront",
    "fightBattleRound",
    "scaleUpFights",
    "undoBattleStep",
    "endBattle",
  ),
  ...onDemand(() => import("../actions/mass/volley.ts"), "fireVolley"),
  ...onDemand(() => import("../actions/dice.ts"), "rollNormal", "rollChallenge"),
};

function registerArmies(): void {
  registerBattle();
  registerModels("Actor", ArmyData);
  registerSheet("Actor", ArmySheet, "army");
  defaultsFor("army", { icon: "systems/saga/icons/rally-the-troops.svg", token: "linked" });
  Object.assign(CONFIG.Actor.trackableAttributes, { army: { bar: [], value: ["soldiers"] } });
  Hooks.on("saga.battleChanged", () => game.actors.filter(isArmy).forEach((army) => army.render()));
}

function offerTools(): void {
  const tool = (id: string, icon: string, label: string, open: Tool["open"], rest: Partial<Tool> = {}): void =>
    offerTool({ id, icon: `fa-solid ${icon}`, label, game: "rulesOfPlay", open, ...rest });
  tool("battle", "fa-chess-rook", "SAGA.Battle.title", windows.openBattleBoard, { gmOnly: true });
  tool("volley", "fa-bullseye", "SAGA.Volley.title", windows.openVolley, { gmOnly: true });
  tool("dice", "fa-dice-d20", "SAGA.Dice.title", windows.openDice);
  tool("reference", "fa-book", "SAGA.Reference.rulesOfPlay", () => windows.openReference("attributes"));
  tool("poolReference", "fa-book", "SAGA.Reference.pool", () => windows.openReference("pool"), { game: "pool" });
  tool("welcome", "fa-door-open", "SAGA.Welcome.title", openWelcome, { game: "both" });
}

export function register(): void {
  registerArmies();
  offerTools();
  registerModels("ChatMessage", ReportData);
  registerCard("report", async () => (await import("../apps/chat/report-card.ts")).reportCard);
  Hooks.on("renderApplicationV2", (_application, element) => followHelpLinks(element));
  Hooks.on("renderChatMessageHTML", linkCard);
  Hooks.once("ready", () => {
    void welcomeNewcomer();
    for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, () => void welcomeNewcomer());
  });
}
