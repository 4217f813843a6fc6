import type { Data } from "../../common/loose.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import type { DiceTerm } from "./terms.ts";

class RollResolver extends DialogV2 {
  static DEFAULT_OPTIONS: Data = { classes: ["roll-resolver"], window: { title: "Enter your dice" } };
}

/** Asks for each die that this user has chosen to throw by hand. One that is left blank is rolled as usual. */
export async function askForDice(terms: DiceTerm[]): Promise<void> {
  const methods = game.settings.get("core", "diceConfiguration");
  const dice = terms
    .filter(({ faces }) => (methods[`d${faces}`] || methods.default) === "manual")
    .flatMap((term) => Array<DiceTerm>(term.number).fill(term));
  if (dice.length === 0) return;
  const fields = dice.map(
    ({ faces }, index) => `<label>d${faces} <input type="number" name="${index}" min="1" max="${faces}"></label>`,
  );
  const entered = await RollResolver.input({ content: fields.join("") });
  for (const [index, term] of dice.entries())
    term.results.push({ result: entered?.[index] || term.randomFace(), active: true });
}
