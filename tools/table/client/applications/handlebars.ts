import Handlebars from "handlebars";
import type { Data } from "../../common/loose.ts";

const CORE_TEMPLATES = import.meta.glob<TemplateSpecification>("./templates/**/*.hbs", {
  base: "../ui",
  import: "default",
  eager: true,
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

const wanted: string[][] = [];
let fetching: Promise<{ default: Record<string, TemplateSpecification | undefined> }>;

/** Templates that are asked for together come in one request. A hundred requests would be a third of a tab's start. */
async function load(path: string): Promise<Handlebars.TemplateDelegate> {
  if (CORE_TEMPLATES[`./${path}`]) return Handlebars.template(CORE_TEMPLATES[`./${path}`]);
  if (wanted.push(["path", path]) === 1) {
    fetching = Promise.resolve().then(() => {
      const { href } = new URL(`templates?${new URLSearchParams(wanted.splice(0))}`, location.href);
      return import(/* @vite-ignore */ href);
    });
  }
  const compiled = (await fetching).default[path];
  if (!compiled) throw new Error(`There is no template at ${path}`);
  let template: Handlebars.TemplateDelegate | undefined;
  return (context, options) => (template ??= Handlebars.template(compiled))(context, options);
}

/** A loaded template is also a partial, under its path and under `id` if one is given. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  if (!templates.has(path)) templates.set(path, load(path));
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
