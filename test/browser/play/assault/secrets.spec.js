import {
  answer,
  attackDialog,
  card,
  encounter,
  join,
  nextRound,
  phases,
  send,
  stage,
  strike,
} from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const HIT = [
  [20, 18],
  [10, 9],
];

/** Everything of the chat log, the tracker and open windows, tooltips and attributes included. */
async function everythingShown(page) {
  await screen.openTab(page, "combat");
  const html = await page
    .locator("#chat, #combat, .application:not(#sidebar *), #board")
    .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join());
  return html.replace(/\b(id|for|style|d|[xy][12]|data-(\w+-)?id|data-for|data-uuid)="[^"]*"/g, "");
}

test("nothing drawn for a player holds an NPC's true name, numbers or follow-ups, nor a hidden token", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const assaults = [{ kind: "risk", name: "Bloodcurse", level: 6 }];
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", system: { adjustments: { power: 900 } } },
    {
      from: "Bandit chief",
      name: "Vampire",
      token: "Stranger",
      system: { hp: { max: 7171 }, dp: { max: 6262 }, armor: 737, assaults },
    },
    { from: "Bandit chief", name: "Ghoul", token: "Lurker", hidden: true },
  ]);
  await encounter(table, gm);
  await nextRound(table, gm, 3, 4);

  const dodged = await strike(table, ada, "Ada", "Stranger", HIT);
  await answer(gm, dodged.id, "dodge");
  const taken = await strike(table, ada, "Ada", "Stranger", HIT);
  await answer(gm, taken.id, "take");
  await strike(table, ada, "Ada", "Stranger", HIT);
  const cursed = await strike(table, gm, "Stranger", "Ada", HIT);
  const fromHiding = await strike(table, gm, "Lurker", "Ada", HIT);
  await send(
    table,
    gm,
    ["Stranger", "Lurker", "Ada"],
    { kind: "hazard", level: 12 },
    { depth: 1, name: "Trapdoor", power: 4 },
  );
  const secret = await send(table, gm, "Ada", { kind: "risk", name: "Malaria", level: 3, secret: true });
  await ada.evaluate(() =>
    game.system.api.actions.openAttack(who("Ada"), undefined, { target: tokenNamed("Stranger") }),
  );
  await expect(attackDialog(ada)).toBeVisible();

  await expect(ada.locator(`#chat [data-message-id="${fromHiding.id}"]`)).toContainText("Someone unseen → Ada");
  await expect(gm.locator(`#chat [data-message-id="${secret}"]`)).toContainText(/rolled \d+, needed 3/);
  await expect(ada.locator(`#chat [data-message-id="${secret}"]`)).toHaveCount(0);
  const { hp, lost } = await gm.evaluate(() => ({
    hp: who("Stranger").system.hp.value,
    lost: 7171 - who("Stranger").system.hp.value,
  }));
  const [told, known] = [await everythingShown(ada), await everythingShown(gm)];
  for (const word of ["7171", "6262", "6261", hp, lost, "Lurker", "Malaria"]) expect(known).toContain(String(word));
  for (const word of [
    "7171",
    "6262",
    "6261",
    hp,
    lost,
    "737",
    "Vampire",
    "Ghoul",
    "Lurker",
    "Bloodcurse",
    "Trapdoor",
    "Malaria",
  ]) {
    expect(told).not.toContain(String(word));
  }

  await answer(ada, cursed.id, "take");
  await expect(ada.locator(`#chat [data-message-id="${cursed.id}"]`)).toContainText("Bloodcurse. Risk of level 6");
});

test("every combat card obeys all four modes, and the defender's owner can always answer @both", async ({ table }) => {
  const [gm, ada, bram, cyr] = await join(table, "gm", "ada", "bram", "cyr");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "Bram", owner: "Bram" },
  ]);
  const expected = {
    public: { whisper: [], blind: false },
    gm: { whisper: ["Assistant", "GM"], blind: false },
    blind: { whisper: ["Assistant", "GM"], blind: true },
    self: { whisper: ["Ada"], blind: false },
  };
  for (const [mode, privacy] of Object.entries(expected)) {
    await screen.setRollMode(ada, mode);
    const blow = await strike(table, ada, "Ada", "Bram", HIT);
    const assault = await send(table, ada, "Bram", { power: 4 });
    await ada.evaluate(() => game.system.api.actions.sendFall({ metres: 3, targets: [who("Ada")] }).then(() => {}));
    await screen.sendChat(ada, "/r 3D10+3");
    await table.settled();
    const posted = await gm.evaluate(() =>
      game.messages.contents
        .slice(-4)
        .map(({ whisper, blind }) => ({ whisper: whisper.map((id) => game.users.get(id).name).sort(), blind })),
    );
    expect(posted, mode).toEqual(Array(4).fill(privacy));

    await expect((await card(bram, blow.id)).locator(".heading")).toHaveText("Shock: formidability 1, power 22");
    await expect((await card(bram, assault)).getByRole("button", { name: /^Take: 4 hp/ })).toBeVisible();
    await expect((await card(ada, blow.id)).locator(".die")).toHaveCount(mode === "blind" ? 0 : 1);
    await expect((await card(cyr, blow.id)).locator(".die, .heading")).toHaveCount(mode === "public" ? 2 : 0);
    await expect(await card(cyr, assault)).toHaveCount(mode === "public" ? 1 : 0);
    await expect(screen.chatCards(cyr).last().filter({ hasText: "3D10" })).toHaveCount(mode === "public" ? 1 : 0);
  }
});

test("names stay text, and tied combatants stand in one order for everyone", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const name = `Al's 3" <b>axe</b> [old] & co`;
  await stage(table, gm, [
    { from: "Ada", name, owner: "Ada" },
    { from: "Sentry", tokens: ["Zed", "Twin", "Abe", "Twin"] },
  ]);
  await ada.evaluate(
    (name) =>
      who(name)
        .items.getName("Sword")
        .update({ name })
        .then(() => {}),
    name,
  );
  await encounter(table, gm);
  // Like tokens are numbered as they join, but the GM may name them alike again.
  await gm.evaluate(async () => void (await tokenNamed("Twin 2").update({ name: "Twin" })));
  await nextRound(table, gm, 1, 2);

  const order = (page) =>
    page.locator("#combat .saga-combatant").evaluateAll((rows) => rows.map(({ dataset }) => dataset.for));
  for (const page of [gm, ada])
    await expect
      .poll(() => phases(page))
      .toEqual([
        ["First strike: no roll needed", name],
        ["Foes: rolled 2", "Abe", "Twin", "Twin", "Zed"],
      ]);
  expect(await order(ada)).toEqual(await order(gm));
  const reversed = () =>
    game.combat.combatants.contents
      .reverse()
      .sort(game.combat._sortCombatants)
      .map(({ id }) => id);
  expect(await ada.evaluate(reversed)).toEqual(await order(gm));

  const { id } = await strike(table, ada, name, "Zed", HIT, { demand: name });
  const shown = await card(gm, id);
  for (const part of [".message-sender", "h4:not(.message-sender)", ".weapon", "[data-answer=submit]"])
    await expect(shown.locator(part)).toContainText(name);
  await ada.evaluate(
    (name) => game.system.api.actions.openAttack(who(name), undefined, { target: tokenNamed("Zed") }),
    name,
  );
  await expect(attackDialog(ada).locator(".window-title")).toHaveText(`${name} attacks Zed`);
  for (const page of [gm, ada]) await expect(page.locator("b", { hasText: /^axe$/ })).toHaveCount(0);
});
