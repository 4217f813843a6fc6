export const SYSTEM_ID = "saga";

/** Relative, because Foundry may be served under a route prefix. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}
