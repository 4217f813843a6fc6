import { expect, test } from "vitest";
import { tally } from "../../../src/rules/party/vote.ts";

const ballots = (text) => [...text].map((mark) => ({ y: true, n: false, "?": null })[mark]);

test.each([
  ["majority", "yyyn", "carried"],
  ["majority", "yyy?", "carried"],
  ["majority", "yy??", "open"],
  ["majority", "yynn", "lost"],
  ["majority", "nn??", "lost"],
  ["majority", "yn?", "open"],
  ["majority", "yy?", "carried"],
  ["unanimous", "yyy?", "open"],
  ["unanimous", "yyyy", "carried"],
  ["unanimous", "n???", "lost"],
])("a %s vote of %s is %s", (kind, cast, result) => {
  expect(tally(kind, ballots(cast)).result).toBe(result);
});
