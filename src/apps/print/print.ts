import css from "../../../styles/print.scss?inline";
import { isCharacter } from "../../data/actor/character.ts";
import { isCreature } from "../../data/actor/creature.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { notesSection } from "../sheets/notes.ts";
import { characterPrintout, creaturePrintout } from "./fighter.ts";
import { poolPrintout } from "./pool.ts";
import type { Printout } from "./printout.ts";

const FRAME_ID = "saga-print";

function printoutOf(actor: Actor.Implementation): Printout {
  if (actor instanceof Actor && !mayInspect(actor)) throw new Refusal("SAGA.Print.hidden");
  if (isCharacter(actor)) return characterPrintout(actor);
  if (isCreature(actor)) return creaturePrintout(actor);
  if (isPoolCharacter(actor)) return poolPrintout(actor);
  throw new Refusal("SAGA.Print.unprintable");
}

/** Opens the browser's print dialog. The page is in a frame, where Foundry's styles do not reach and no script runs. */
export async function printSheet(actor: Actor.Implementation): Promise<void> {
  const { attacks, blocks, ...head } = printoutOf(actor);
  const page = await renderTemplate("print/page", {
    ...head,
    ...(await notesSection.view?.(actor)),
    attacks,
    blocks: blocks.filter(({ rows }) => rows.length),
    name: actor.name,
    img: actor.img,
  });
  // The main window, which outlasts a detached sheet.
  const { ownerDocument: document } = ui.sidebar.element;
  document.getElementById(FRAME_ID)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME_ID, inert: true });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.srcdoc = `<!doctype html><html lang="${game.i18n.lang}"><style>${css}</style>${page}`;
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  frame.contentWindow?.print();
}
