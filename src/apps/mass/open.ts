import { requireGM } from "../../actions/permission.ts";

/** There is one battle, and so one board. */
export async function openBattleBoard(): Promise<void> {
  requireGM();
  const { BattleBoard } = await import("./board.ts");
  await (BattleBoard.shown ??= new BattleBoard()).render({ force: true });
}

export async function openRepresentative(): Promise<void> {
  requireGM();
  await new (await import("./representative.ts")).RepresentativeWindow().render({ force: true });
}

export async function openVolley(): Promise<void> {
  requireGM();
  await new (await import("./volley.ts")).VolleyWindow().render({ force: true });
}
