import { requireGM } from "../../actions/permission.ts";
import type { Scenario } from "../../queries/odds/scenario.ts";
import type { RelativeStrength } from "../../rules/odds/simulation/relative-strength.ts";

export interface SimulatorRequest extends Partial<Scenario> {
  /** Makes it a trial of strength, with a button that hands over the result. */
  onStrength?(strength: RelativeStrength): unknown;
}

/** With nobody named, it opens on the combatants in the tracker. */
export async function openSimulator(request: SimulatorRequest = {}): Promise<void> {
  requireGM();
  const { SimulatorWindow } = await import("./simulator.ts");
  const simulator = new SimulatorWindow(request);
  await simulator.render({ force: true });
  if (request.onStrength) await simulator.ask("strength");
}
