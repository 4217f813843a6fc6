import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";

const eslint = new ESLint();

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["src/data/a.ts", 'import "../apps/b.ts";', "saga/layers"],
  ["src/rules/combat/a.ts", 'export * from "../../platform/b.ts";', "saga/layers"],
  ["src/actions/a.ts", 'await import("../apps/b.ts");', "saga/layers"],
  ["src/apps/a.ts", 'import "../../tools/table/b.ts";', "saga/layers"],
  ["src/rules/rounding.ts", 'import "./effects.ts";', "saga/circles"],
  ["src/apps/a.ts", "await game.user.update({});", "no-restricted-syntax"],
  ["src/apps/a.ts", "await game.combat.delete();", "no-restricted-syntax"],
  ["src/actions/a.ts", 'Hooks.on("ready", console.log);', "no-restricted-syntax"],
  ["src/rules/a.ts", "export const a = game.user;", "no-undef"],
  ["src/rules/a.ts", "export const a = process.env;", "no-undef"],
  ["src/apps/a.ts", "export const a = document.body;", "no-restricted-globals"],
  ["src/apps/a.ts", "export const a = this instanceof HTMLElement;", "no-restricted-syntax"],
  ["src/apps/a.ts", "export const a = crypto.randomUUID();", "no-restricted-properties"],
  ["src/apps/a.ts", "export const a = navigator.clipboard;", "no-restricted-properties"],
  ["src/apps/a.ts", "export function a() {}", "@typescript-eslint/explicit-function-return-type"],
  ["src/data/a.ts", "export function a() {}", "no-restricted-syntax"],
])("the linter refuses, in %s: %s", async (file, code, rule) => {
  expect(await brokenRules(file, code)).toEqual([rule]);
});

test("the linter refuses a promise that is left floating, or used as a condition", () => {
  const folder = mkdtempSync(join(tmpdir(), "saga-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "tsconfig.json"), "{}");
  writeFileSync(join(folder, "a.ts"), "const save = async () => {};\nsave();\nexport const isUnsaved = !save();\n");
  const command = ["node_modules/oxlint/bin/oxlint", "--type-aware", "--config", ".oxlintrc.json", "--format", "json"];
  const { stdout } = spawnSync(process.execPath, [...command, folder], { encoding: "utf8" });
  const broken = JSON.parse(stdout).diagnostics.map(({ code }) => code);
  expect(broken.sort()).toEqual(["typescript(no-floating-promises)", "typescript(no-misused-promises)"]);
});

test("a folder within a layer may share a higher layer's name", async () => {
  expect(await brokenRules("src/rules/pool/a.ts", 'import "../dice/b.ts";')).toEqual([]);
});
