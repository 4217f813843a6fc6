import { describe, expect, test } from "vitest";
import { loadModels } from "../../tools/template/models.ts";
import { packs } from "./shipped.js";

const modelOf = await loadModels();

test("every record has the fields that Foundry would have saved", () => {
  const common = ["_id", "_key", "_stats", "name", "flags", "ownership", "sort"];
  for (const [pack, documents] of packs) {
    for (const document of documents) {
      for (const record of [document, ...(document.items ?? []), ...(document.pages ?? [])]) {
        expect(Object.keys(record), record.name).toEqual(expect.arrayContaining(common));
        expect(Object.keys(record._stats)).toEqual(expect.arrayContaining(["createdTime", "exportSource"]));
      }
      expect(document, document.name).toMatchObject({ folder: null, ownership: { default: 0 } });
      for (const page of document.pages ?? []) expect(page.ownership).toEqual({ default: -1 });
      if (pack.type !== "Actor") continue;
      expect(Object.keys(document.prototypeToken)).toHaveLength(24);
      const [first, second] = document.type === "poolCharacter" ? [null, null] : ["hp", "dp"];
      expect(document.prototypeToken).toMatchObject({ bar1: { attribute: first }, bar2: { attribute: second } });
    }
  }
});

describe.each([...packs].filter(([{ type }]) => type === "Actor" || type === "Item"))(
  "the pack $name",
  (pack, documents) => {
    const everyDocument = documents.flatMap((document) => [
      [pack.type, document],
      ...(document.items ?? []).map((item) => ["Item", item]),
    ]);

    // Foundry drops an unknown field and clamps a number without a word.
    test("passes through its data models unchanged", () => {
      for (const [documentName, { name, type, system = {} }] of everyDocument) {
        const model = modelOf(documentName, type);
        const cleaned = model.cleanData(structuredClone(system));
        expect(cleaned, name).toMatchObject(system);
        expect(model.schema.validate(cleaned), name).toBeUndefined();
      }
    });

    if (pack.type === "Actor")
      test("gives sight to the tokens of characters, and to no others", () => {
        for (const { name, prototypeToken } of documents) {
          expect(prototypeToken.sight.enabled, name).toBe(prototypeToken.actorLink === true);
        }
      });

    test("gives every document a name of its own and one of our icons", () => {
      expect(new Set(documents.map(({ name }) => name)).size).toBe(documents.length);
      for (const [, { name, img }] of everyDocument) expect(img, name).toMatch(/^systems\/saga\/(icons|portraits)\//);
    });
  },
);
