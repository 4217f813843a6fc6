import { templatePath } from "../../platform/system.ts";

const PARTIALS = ["who", "stepper", "picks", "numbers", "verdict", "options", "objections"];

/** The pieces that the builder, the level-up and the GM's tools share. */
async function loadPartials(): Promise<void> {
  const paths = PARTIALS.map((name) => [`saga-advancement-${name}`, templatePath(`advancement/parts/${name}`)]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}

/** A window that is open already comes forward with its draft, and is not replaced. */
export async function showOnce(
  id: string,
  make: (id: string) => foundry.applications.api.ApplicationV2.Any,
): Promise<void> {
  await loadPartials();
  const domId = id.replaceAll(".", "-");
  await (foundry.applications.instances.get(domId) ?? make(domId)).render({ force: true });
}
