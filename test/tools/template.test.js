import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typeDefaults } from "../../tools/template/defaults.ts";

test("template.json is in step with the data models (npm run template rewrites it)", async () => {
  const template = JSON.parse(readFileSync("template.json", "utf8"));
  expect(template).toEqual(await typeDefaults());
  expect(template.Item.armor).toMatchObject({ coverPercent: 100, slot: "stowed" });
});
