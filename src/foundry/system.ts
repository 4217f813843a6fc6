export const SYSTEM_ID = "saga";

/** Relative, because Foundry may be served under a route prefix. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

let loading: Promise<unknown> | undefined;

/** Loads every template, once, so that play waits for no file and any template can be another's partial. */
export function loadTemplates(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.keys(import.meta.glob("/templates/**/*.hbs")).map((path) => `systems/${SYSTEM_ID}${path}`),
  ));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadTemplates();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}
