import "../styles/saga.scss";
import * as advancement from "./register/advancement.ts";
import * as assault from "./register/assault.ts";
import * as attack from "./register/attack.ts";
import * as time from "./register/time.ts";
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
  time,
  games,
  sheets,
  attack,
  assault,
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
  // Each action returns a promise, and so rejects where it would throw.
  const actions = AREAS.flatMap((area) => Object.entries(area.actions ?? {})).map(([name, action]) => [
    name,
    async (...args: unknown[]) => action(...args),
  ]);
  Object.assign(game.system, { api: { rules, actions: Object.fromEntries(actions) } });
});
