export const SYSTEM_ID = "saga";

/** Relative, because Foundry may be served under a route prefix. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export async function renderTemplate(name: string, context: object, partials: string[] = []): Promise<string> {
  const { handlebars } = foundry.applications;
  if (partials.length) await handlebars.loadTemplates(partials.map(templatePath));
  return handlebars.renderTemplate(templatePath(name), { ...context });
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}
