import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { circles } from "./tools/lint/circles.js";
import { layers } from "./tools/lint/layers.js";

const FOUNDRY_GLOBALS = `foundry game ui canvas CONFIG CONST Hooks Handlebars PIXI fromUuid fromUuidSync getDocumentClass
  Actor ActiveEffect ChatMessage Combat Combatant Folder Item JournalEntry Macro Roll Scene TokenDocument User`;

const readOnly = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, "readonly"]));

const OTHER_WINDOW = "Foundry can move an application to another window";
const PLAIN_HTTP = "It does not exist over plain http, which many groups use.";

const DOM_INSTANCEOF = {
  selector: "BinaryExpression[operator='instanceof'][right.name=/^((HTML|SVG).*|Element|Node|.*Event)$/]",
  message: `${OTHER_WINDOW}, which has DOM classes of its own: use matches() or closest().`,
};

const LISTENER = {
  selector: "MemberExpression[object.name='Hooks'][property.name=/^(on|once)$/]",
  message: "List it in src/hooks/.",
};

const WRITE = {
  selector: `CallExpression > MemberExpression.callee:matches(
    [property.name=/^(update|create|(create|update|delete)(Embedded)?Documents|(un)?setFlag)$/],
    [property.name='delete'][parent.arguments.length=0],
    [property.name='set'][object.property.name='settings'])`.replace(/\s*\n\s*/g, ""),
  message: "Writes belong in src/actions/.",
};

export default defineConfig(
  globalIgnores(["dist", "test-results", ".practice-table"]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommended],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging into their namespaces and interfaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { saga: { rules: { circles, layers } } },
    rules: {
      "saga/circles": "error",
      "saga/layers": "error",
      "no-restricted-globals": [
        "error",
        { name: "document", message: `${OTHER_WINDOW}: use element.ownerDocument.` },
        ...["CharacterData", "loadTemplates", "renderTemplate"].map((name) => ({ name, message: "Import ours." })),
      ],
      "no-restricted-properties": [
        "error",
        { property: "randomUUID", message: PLAIN_HTTP },
        { object: "navigator", property: "locks", message: PLAIN_HTTP },
        { object: "navigator", property: "clipboard", message: PLAIN_HTTP },
        { object: "window", property: "document", message: `${OTHER_WINDOW}.` },
        { object: "globalThis", property: "document", message: `${OTHER_WINDOW}.` },
      ],
      "no-restricted-syntax": ["error", DOM_INSTANCEOF, LISTENER],
    },
  },
  {
    files: ["src/apps/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", DOM_INSTANCEOF, WRITE] },
  },
  {
    files: ["src/saga.ts", "src/actions/self-check/*.ts"],
    rules: { "no-restricted-syntax": ["error", DOM_INSTANCEOF] },
  },
  {
    files: ["src/data/**/*.ts"],
    // A model's type is inferred from the arrow function that makes its schema.
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-syntax": [
        "error",
        DOM_INSTANCEOF,
        {
          selector:
            ":matches(FunctionDeclaration, MethodDefinition[kind=/method|get/] > FunctionExpression):not([returnType])",
          message: "Missing return type on function.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    languageOptions: {
      parserOptions: { lib: ["esnext"] },
      globals: {
        ...Object.fromEntries(Object.keys(globals.node).map((name) => [name, "off"])),
        ...readOnly("structuredClone TextDecoder TextEncoder"),
      },
    },
    // With only the language's own globals defined, this keeps out Foundry, the DOM and Node.
    rules: { "no-undef": "error" },
  },
  {
    files: ["test/browser/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...readOnly(`${FOUNDRY_GLOBALS} who tokenNamed`) } },
  },
);
