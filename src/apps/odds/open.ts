import { requireGM } from "../../actions/permission.ts";
import type { SimulatorRequest } from "./simulator.ts";

export async function openBestiary(): Promise<void> {
  await (await import("./bestiary.ts")).showBestiary();
}

/** With nobody named, it opens on the combatants in the tracker, or else on the party. */
export async function openSimulator(request: SimulatorRequest = {}): Promise<void> {
  requireGM();
  const { SimulatorWindow } = await import("./simulator.ts");
  const simulator = new SimulatorWindow(request);
  await simulator.render({ force: true });
  if (request.onStrength) await simulator.ask("strength");
}
