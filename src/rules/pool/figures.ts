import { defineFigures } from "../table.ts";

export const poolFigure = defineFigures(
  "poolFigures",
  {
    useless: [1, "stated"],
    crippled: [2, "stated"],
    dead: [3, "stated"],
    willpower: [1, "estimated"],
    daysPerPoint: [1, "estimated"],
    daysPerCrippledPoint: [7, "estimated"],
  },
  { kind: "integer", min: 1, max: 1000 },
);
