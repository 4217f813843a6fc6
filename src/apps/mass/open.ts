import { requireGM } from "../../actions/permission.ts";
import { soleWindow } from "../base/window.ts";

/** There is one battle, and so one board. */
export async function openBattleBoard(): Promise<void> {
  requireGM();
  const { BattleBoard } = await import("./board.ts");
  await soleWindow("saga-battle-board", (id) => new BattleBoard({ id })).render({ force: true });
}

export async function openRepresentative(): Promise<void> {
  requireGM();
  await new (await import("./representative.ts")).RepresentativeWindow().render({ force: true });
}

export async function openVolley(): Promise<void> {
  requireGM();
  await new (await import("./volley.ts")).VolleyWindow().render({ force: true });
}
