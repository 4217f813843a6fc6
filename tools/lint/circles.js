import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import ts from "typescript";

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, "utf8") : "");
    const own = importedFiles.map(({ fileName }) => fileName).filter((name) => /^\..*\.ts$/.test(name));
    known.set(
      file,
      own.map((name) => resolve(dirname(file), name)),
    );
  }
  return known.get(file);
}

/** The imports that lead from one file to another, or null if none do. */
function route(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = route(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

/** The ESLint rule that keeps a file from importing one that imports it, however indirectly. */
export const circles = {
  meta: { messages: { circle: "This import closes a circle: {{files}}." } },
  create({ filename, report }) {
    function check({ source }) {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const files = route(resolve(dirname(filename), source.value), filename);
      if (files)
        report({ node: source, messageId: "circle", data: { files: files.map((file) => basename(file)).join(" > ") } });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
