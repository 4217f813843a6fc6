import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { documents as pool } from "../../packs/pool-reference/index.ts";
import { documents as rules } from "../../packs/rules-reference/index.ts";
import { topicFor } from "../../src/apps/reference/topics.ts";
import { damageFormula } from "../../src/rules/attack/damage.ts";
import { ruleTables } from "../../src/rules/table.ts";
import "../../src/rules/tables/all.ts";
import { readManifest } from "../../tools/build/manifest.ts";
import { filesUnder } from "../../tools/build/project.ts";
import { layout } from "../rules/tables/table-strings.js";

const pages = [...rules[0].pages, ...pool[0].pages];
const textOf = ([{ pages }]) => pages.map(({ text }) => text.content).join("");
const pageOn = (topic) => pages.find(({ flags }) => flags.saga.topic === topic);

describe("the rules reference", () => {
  test("shows every rule table once, in its own game", () => {
    for (const { id } of ruleTables.values()) {
      const heading = `<h2>${layout(id).title.replaceAll("'", "&#39;")}</h2>\n<table>`;
      const counts = [rules, pool].map((journal) => textOf(journal).split(heading).length - 1);
      expect(counts, id).toEqual(id.startsWith("pool") ? [0, 1] : [1, 0]);
    }
  });

  test("prints the damage rolls that the rules use, and marks the estimates", () => {
    const cells = pageOn("combat")
      .text.content.replace(/<[^>]+>|\s/g, " ")
      .replace(/ +/g, " ");
    expect(cells).toContain(` 10 ${damageFormula(10)} 11 ${damageFormula(11)} ‡ `);
  });

  test("tells a dice-pool group nothing of the other game", () => {
    expect(textOf(pool)).not.toMatch(/dodging point|hit point|maeon|formidab|burden/i);
  });

  test("has a page for every help link", () => {
    const linked = filesUnder("templates")
      .flatMap((file) => [...readFileSync(file, "utf8").matchAll(/data-saga-help="([^"]+)"/g)])
      .flatMap(([, value]) => value.split(/\{\{.*?\}\}/).filter(Boolean));
    expect(linked.length).toBeGreaterThan(10);
    expect(linked.filter((topic) => !pageOn(topic))).toEqual([]);
  });

  test("has a page for every type of sheet and card", () => {
    const types = Object.values(readManifest().documentTypes).flatMap(Object.keys);
    // A report names its own topic.
    expect(types.filter((type) => !pageOn(topicFor(type)))).toEqual(["report"]);
  });

  test("lists every row of the manual's rulings", () => {
    const rows = readFileSync("docs/rulings.md", "utf8").match(/^\| (?!-)/gm);
    const shown = pages.filter(({ flags }) => flags.saga.topic === "rulings").map(({ text }) => text.content);
    expect(shown.join("").match(/<tr>/g)).toHaveLength(rows.length);
  });
});
