import { readFile } from "node:fs/promises";
import { expect, test } from "../../support/table.js";

test("the manual shows every action and rule of the API, and no others", async ({ table }) => {
  const page = await readFile(new URL("../../../../docs/macros.md", import.meta.url), "utf8");
  const [, actions, rules] = page.replace(/```.*?```/gs, "").split(/^## /m);
  const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
  const others = namesIn(rules.slice(rules.indexOf("There are also")), /`(\w+)`/g);

  const gm = await table.join("gm");
  const offered = (part) => gm.evaluate((part) => Object.keys(game.system.api[part]).sort(), part);
  expect(await offered("actions")).toEqual(namesIn(actions, /`(\w+)\(/g));
  expect(await offered("rules")).toEqual([...namesIn(rules, /`(\w+)\(/g), ...others].sort());
});
