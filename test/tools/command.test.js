import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build } from "vite";
import { expect, test } from "vitest";

const command = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/cli/main.ts", ...args], { encoding: "utf8" });

test("--help prints the usage", () => {
  expect(command("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("install [--data DIR]") });
});

test.each([
  [[], "name a command"],
  [["instal"], 'there is no command "instal"'],
  [["install", "--data", ""], "--data needs a folder"],
  [["table", "--colour"], "--colour"],
  [["table", "--port", "70000"], "--port must be from 0 to 65535"],
  [["table", "--foundry", "12"], "--foundry must be 13 or 14"],
])("%j is refused with its cause and no stack trace", (args, cause) => {
  const { status, stdout, stderr } = command(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("the package depends on all that the command imports", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: { ssr: "tools/cli/main.ts", write: false },
  });
  const chunks = output.map(({ fileName }) => fileName);
  const imported = output
    .flatMap(({ imports = [], dynamicImports = [] }) => [...imports, ...dynamicImports])
    .filter((name) => !isBuiltin(name) && !chunks.includes(name))
    .map((name) => name.match(/^(@[^/]+\/)?[^/]+/)[0]);
  expect(imported).toContain("classic-level");
  expect(Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)).toEqual(
    expect.arrayContaining(imported),
  );
});
