import { requireGM } from "../../actions/permission.ts";
import type { SimulatorRequest } from "./simulator.ts";

/** With nobody named, it opens on the combatants in the tracker. */
export async function openSimulator(request: SimulatorRequest = {}): Promise<void> {
  requireGM();
  const { SimulatorWindow } = await import("./simulator.ts");
  const simulator = new SimulatorWindow(request);
  await simulator.render({ force: true });
  if (request.onStrength) await simulator.ask("strength");
}
