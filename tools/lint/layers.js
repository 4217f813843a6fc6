import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));
const LAYERS = [
  "saga.ts",
  "hooks",
  "apps",
  "actions",
  "queries",
  "documents",
  "data",
  "dice",
  "settings",
  "platform",
  "foundry",
  "rules",
];

const layerOf = (file) => relative(SOURCE, file).split(sep)[0];

/** The ESLint rule that keeps imports within src/ pointing down the layers. */
export const layers = {
  meta: {
    messages: { upward: `{{from}} may not import {{to}}. Imports point down: ${LAYERS.join(" > ")}.` },
  },
  create(context) {
    const from = layerOf(context.filename);
    function check({ source }) {
      if (typeof source?.value !== "string" || !source.value.startsWith(".") || !LAYERS.includes(from)) return;
      if (source.value.includes(".scss")) return;
      const to = layerOf(resolve(dirname(context.filename), source.value));
      if (LAYERS.indexOf(to) >= LAYERS.indexOf(from)) return;
      context.report({ node: source, messageId: "upward", data: { from, to: source.value } });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
