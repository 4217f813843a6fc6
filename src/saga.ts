import "../styles/saga.scss";
import * as advancement from "./register/advancement.ts";
import * as combat from "./register/combat.ts";
import * as core from "./register/core.ts";
import * as dice from "./register/dice.ts";
import * as disciplines from "./register/disciplines.ts";
import * as equipment from "./register/equipment.ts";
import * as games from "./register/games.ts";
import * as maintenance from "./register/maintenance.ts";
import * as massCombat from "./register/mass-combat.ts";
import * as odds from "./register/odds.ts";
import * as pool from "./register/pool.ts";
import * as reference from "./register/reference.ts";
import * as sheets from "./register/sheets.ts";
import * as tables from "./register/tables.ts";
import * as rules from "./rules/index.ts";

interface Area {
  register(): void;
  /** What it offers to macros. */
  actions?: object;
}

const AREAS: Area[] = [
  core,
  games,
  sheets,
  combat,
  advancement,
  disciplines,
  pool,
  equipment,
  tables,
  massCombat,
  dice,
  reference,
  odds,
  maintenance,
];

Hooks.once("init", () => {
  for (const area of AREAS) area.register();
  Object.assign(game.system, { api: { rules, actions: Object.assign({}, ...AREAS.map(({ actions }) => actions)) } });
});
