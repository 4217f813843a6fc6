import { fetchedInPlay } from "../../../tools/bench/loading.ts";
import { inSession } from "../../../tools/bench/session.ts";
import { expect, test } from "../support/table.js";

test("sheets, attacks, cards, the tracker, skills and spells fetch no script or template", async () => {
  expect(await inSession(fetchedInPlay)).toMatchObject([{ figure: 0, detail: "" }]);
});
