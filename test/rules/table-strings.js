import { EQUIPMENT_LISTS } from "../../src/rules/equipment/lists.ts";
import { ruleTables } from "../../src/rules/index.ts";
import { layoutOf } from "../../src/rules/tables/layout.ts";
import { readJson } from "../../tools/build/project.ts";
import { speak } from "../../tools/cli/check-table.ts";

export const lookUp = speak(readJson("lang/en.json"));
export const shapes = () => [...EQUIPMENT_LISTS, ...ruleTables.values()];

export function layout(id) {
  return layoutOf(
    shapes().find((shape) => shape.id === id),
    lookUp,
  );
}
