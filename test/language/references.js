import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { filesUnder, ROOT } from "../../tools/build/project.ts";

/** Stands for a piece of a key that the source does not spell out. */
export const OPEN = "*";

const KEY = /^(SAGA|TYPES)\.\S+$/;
/** Functions of the rules that name a string by one of their arguments. */
const NAMERS = new Map([
  ["part", [0, "SAGA.Part"]],
  ["objectIf", [1, "SAGA.Objection"]],
]);
const within = (file) => relative(ROOT, file).replaceAll("\\", "/");

/** Every text that an expression can be, as far as the compiler knows. */
function textsOf(node, checker) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return textsOf(node.expression, checker);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap((arm) => textsOf(arm, checker));
  if (ts.isTemplateExpression(node)) {
    return node.templateSpans.reduce(
      (heads, { expression, literal }) =>
        heads.flatMap((head) => textsOf(expression, checker).map((text) => head + text + literal.text)),
      [node.head.text],
    );
  }
  const type = checker.getTypeAtLocation(node);
  const members = (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.BooleanLiteral)),
  );
  if (members.length && members.every((member) => member.isLiteral())) return members.map(({ value }) => String(value));
  const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration;
  const isConstant = declaration && ts.isVariableDeclaration(declaration) && declaration.initializer;
  return isConstant && declaration.parent.flags & ts.NodeFlags.Const
    ? textsOf(declaration.initializer, checker)
    : [OPEN];
}

function readScripts(references, words) {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  for (const file of fileNames) {
    const note = (keys) => references.push(...keys.filter((key) => KEY.test(key)).map((key) => [key, within(file)]));
    const visit = (node) => {
      if (ts.isImportDeclaration(node)) return;
      if (ts.isStringLiteralLike(node)) for (const word of node.text.split(" ")) words.add(word);
      if (ts.isObjectLiteralExpression(node.parent ?? node) && node.name) words.add(node.name.text);
      if (ts.isStringLiteralLike(node)) note([node.text]);
      if (ts.isTemplateExpression(node) && /^(SAGA\.|TYPES\.|$)/.test(node.head.text)) note(textsOf(node, checker));
      const [place, group] = (ts.isCallExpression(node) && NAMERS.get(node.expression.getText())) || [];
      if (group) note(textsOf(node.arguments[place], checker).map((name) => `${group}.${name}`));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
}

function readTemplates(references, words) {
  for (const file of filesUnder(join(ROOT, "templates"))) {
    const text = readFileSync(file, "utf8");
    for (const [, word] of text.matchAll(/["'](\w+)["']/g)) words.add(word);
    for (const [key] of text.matchAll(/\b(SAGA|TYPES)\.[\w.]+/g)) {
      references.push([key.endsWith(".") ? key + OPEN : key, within(file)]);
    }
  }
}

/** `references` pairs each key that the source can ask for with its file. `words` could fill an open piece. */
export function readSource() {
  const [references, words] = [[], new Set()];
  readScripts(references, words);
  readTemplates(references, words);
  return { references, words };
}
