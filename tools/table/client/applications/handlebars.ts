import Handlebars from "handlebars";
import type { Data } from "../../common/loose.ts";

const CORE_SOURCES = import.meta.glob<string>("./templates/**/*.hbs", {
  base: "../ui",
  query: "?raw",
  import: "default",
  eager: true,
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

const wanted: string[][] = [];
let fetching: Promise<Record<string, string | undefined>>;

/** Templates that are asked for together come in one request. A hundred requests would be a third of a tab's start. */
async function readSource(path: string): Promise<string> {
  if (CORE_SOURCES[`./${path}`]) return CORE_SOURCES[`./${path}`];
  if (wanted.push(["path", path]) === 1) {
    fetching = Promise.resolve().then(async () =>
      (await fetch(`templates?${new URLSearchParams(wanted.splice(0))}`)).json(),
    );
  }
  const source = (await fetching)[path];
  if (source === undefined) throw new Error(`There is no template at ${path}`);
  return source;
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
