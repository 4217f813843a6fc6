import { templatePath } from "../../foundry/system.ts";
import { soleWindow } from "../base/sole-window.ts";
import type { SagaWindow } from "../base/window.ts";

/** The pieces that the builder, the level-up and the GM's tools share. */
const PARTIALS = ["who", "stepper", "picks", "numbers", "verdict", "options", "objections"];

export async function showWithPartials(name: string, make: (id: string) => SagaWindow<object>): Promise<void> {
  const paths = PARTIALS.map((partial) => [
    `saga-advancement-${partial}`,
    templatePath(`advancement/parts/${partial}`),
  ]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  await soleWindow(name, make).render({ force: true });
}
