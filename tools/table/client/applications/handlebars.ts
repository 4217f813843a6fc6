import Handlebars from "handlebars";
import type { Data } from "../../common/loose.ts";

const CORE_SOURCES = import.meta.glob<string>("./templates/**/*.hbs", {
  base: "../ui",
  query: "?raw",
  import: "default",
  eager: true,
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function readSource(path: string): Promise<string> {
  if (CORE_SOURCES[`./${path}`]) return CORE_SOURCES[`./${path}`];
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}`);
  return response.text();
}

/** A loaded template is also a partial, under its path and under `id` if one is given. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  if (!templates.has(path)) {
    const compiled = readSource(path).then((source) => Handlebars.compile(source, { preventIndent: true }));
    templates.set(path, compiled);
  }
  const template = await templates.get(path)!;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
