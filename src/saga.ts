import "../styles/saga.scss";
import * as rules from "./rules/index.ts";

interface Area {
  register(): void;
  /** What it offers to macros, as `game.system.api.actions`. */
  actions?: object;
}

const areas = Object.values(import.meta.glob<Area>(["./register/core.ts", "./register/*.ts"], { eager: true }));
const core = Object.values(import.meta.glob<Area>("./register/core.ts", { eager: true }));

Hooks.once("init", () => {
  for (const area of new Set([...core, ...areas])) area.register();
  Object.assign(game.system, { api: { rules, actions: Object.assign({}, ...areas.map(({ actions }) => actions)) } });
});
