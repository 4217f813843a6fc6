import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

test("a damaged note is reported once, and stops neither the next note nor the next action", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const { uuid } = await Actor.create({ name: "Eve", type: "character" });
    const note = (kind, data) => JSON.stringify({ kind, holder: game.user.uuid, data });
    const shares = [{ actor: uuid, xp: 50, before: { level: 1, xp: 0 }, after: { level: 1, xp: 50 } }];
    await game.user.setFlag("saga", "intents", {
      cutShort00000000: '{"kind":"awa',
      wrongKind0000000: note("award", { shares: "all", mode: "public" }),
      unknown000000000: note("juggle", {}),
      whole00000000000: note("award", { shares, mode: "public" }),
    });
  });
  table.expectProblem(/SAGA skipped damaged data on .*not JSON/);
  table.expectProblem(/shares: expected list, found text/);
  table.expectProblem(/unknown action "juggle"/);
  await table.reload(gm);
  await expect(screen.notifications(gm, "warning").filter({ hasText: "is damaged" })).toHaveCount(3);
  await gm.evaluate(() => game.system.api.actions.awardExperience([game.actors.getName("Eve")], 20));
  await table.settled();
  expect(await gm.evaluate(() => [game.actors.getName("Eve").system.xp, game.user.flags.saga.intents])).toEqual([
    70,
    {},
  ]);
});

test("a line of an account that is damaged deep inside is reported, and the other lines still count", async ({
  table,
}) => {
  const gm = await table.join("gm");
  table.expectProblem(/SAGA skipped damaged data on Eve .*counts.0.by: expected number, found text/);
  const purse = await gm.evaluate(async () => {
    const eve = await Actor.create({ name: "Eve", type: "character" });
    await game.system.api.actions.changePurse(eve, 5);
    const line = { id: "a", n: 9, user: game.userId, counts: [{ itemId: "purse", by: "many" }] };
    await eve.setFlag("saga", `accounts.Actor-${eve.id}.lines.k`, JSON.stringify(line));
    await game.system.api.actions.changePurse(eve, 2);
    return eve.system.purseDollars;
  });
  expect(purse).toBe(7);
});
