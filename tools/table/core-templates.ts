import Handlebars from "handlebars";
import type { Plugin } from "vite";

/** Compiles the table's own templates in the build, so that each tab need not. */
export function coreTemplates(): Plugin {
  return {
    name: "core-templates",
    transform(source, file) {
      if (!file.endsWith(".hbs")) return;
      return { code: `export default ${Handlebars.precompile(source, { preventIndent: true })};`, map: null };
    },
  };
}
