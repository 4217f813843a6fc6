import { changePurse, setPurse } from "../../actions/trade/purse.ts";
import { purseOf } from "../../data/actor/stash.ts";
import { DOLLARS_PER_GOLD_PIECE, goldPieces, MAX_PURSE_DOLLARS } from "../../rules/gear/money.ts";
import { type Control, readControl } from "../base/control.ts";
import { readChange } from "../sheets/base/controls.ts";

/** A number replaces what is in the purse, and one with a sign is paid in or out. */
function typeIntoPurse(actor: Actor.Implementation, control: Control, dollarsEach: number): Promise<void> {
  if (/^\s*[-+−–]/.test(control.value)) return changePurse(actor, readChange(control) * dollarsEach);
  return setPurse(actor, Number(readControl(control)) * dollarsEach);
}

/** With `purseInputs` and `giveActions`, for a section that has the `trade/purse` controls. */
export function purseView(actor: Actor.Implementation): { gold: number; limit: number } {
  return { gold: goldPieces(purseOf(actor)), limit: MAX_PURSE_DOLLARS };
}

export const purseInputs = {
  dollars: (actor: Actor.Implementation, control: Control): Promise<void> => typeIntoPurse(actor, control, 1),
  gold: (actor: Actor.Implementation, control: Control): Promise<void> =>
    typeIntoPurse(actor, control, DOLLARS_PER_GOLD_PIECE),
};
