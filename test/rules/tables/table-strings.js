import { LISTS } from "../../../src/rules/tables/lists.ts";
import { ruleTables } from "../../../src/rules/tables/all.ts";
import { layoutOf } from "../../../src/rules/tables/layout.ts";
import { readStrings } from "../../../tools/build/language.ts";
import { speak } from "../../../tools/cli/check-table.ts";

export const lookUp = speak(readStrings());
export const shapes = () => [...LISTS, ...ruleTables.values()];

export function layout(id) {
  return layoutOf(
    shapes().find((shape) => shape.id === id),
    lookUp,
  );
}
