import { attackDialog, expectPoints, join, nextRound, phases, row, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

test("a GM and a player fight from the first sword to the last blow @both", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [2, 12] },
    { from: "Bandit chief", token: "Chief", at: [4, 12], system: { accuracy: 9, dp: { max: 1 } } },
  ]);
  await ada.evaluate(() =>
    who("Ada")
      .items.getName("Sword")
      .delete()
      .then(() => {}),
  );

  await test.step("a sword from the compendium changes her numbers", async () => {
    await screen.openTab(ada, "compendium");
    const sheet = await screen.openTokenSheet(ada, "Ada");
    const figure = (name) => sheet.locator(`[data-figure=${name}] strong`).first();
    await expect(figure("accuracy")).toHaveText("12");
    await screen.dragFromCompendium(ada, "Weapons", "Long sword", sheet);

    await expect(figure("accuracy")).toHaveText("10");
    await sheet.getByRole("group", { name: "Long sword" }).getByRole("button", { name: "Both" }).click();
    await expect(figure("accuracy")).toHaveText("8");
    await screen.closeWindow(sheet);
  });

  await screen.addToCombat(gm, "Ada", "Chief");
  await nextRound(table, gm, 5, 2);
  for (const page of [gm, ada])
    await expect
      .poll(() => phases(page))
      .toEqual([
        ["Party: rolled 5", "Ada"],
        ["Foes: rolled 2", "Chief"],
      ]);

  await test.step("she trades accuracy in the dialog, and the GM dodges on the card", async () => {
    await (await row(ada, "Ada")).getByRole("button", { name: "Attack with Ada" }).click();
    await expect(screen.notifications(ada, "warning")).toHaveText(/Target a token first/);
    await screen.targetTokens(ada, "Chief");
    await (await row(ada, "Ada")).getByRole("button", { name: "Attack with Ada" }).click();
    const dialog = attackDialog(ada);
    await expect(dialog.locator(".needed")).toHaveText("12");
    await dialog.getByRole("button", { name: "More formidable" }).click();
    await expect(dialog.locator(".needed")).toHaveText("17");
    await dialog.getByLabel("Half", { exact: true }).check();
    await expect(dialog.locator(".saga-parts").first()).toHaveText(
      /Hand to hand11.*Less accurate by 1\+1.*Formidability 2\+5.*Half power−5/,
    );
    await expectPresentable(ada, dialog);
    await dialog.getByLabel("Full power").check();
    await dialog.getByRole("button", { name: "Less formidable" }).click();
    await dialog.getByText("More adjustments").click();
    await dialog.getByLabel("To-hit adjustment").fill("2");
    await expect(dialog.locator(".needed")).toHaveText("10");
    await scriptDice(ada, [
      [20, 14],
      [10, 4],
    ]);
    await dialog.locator("[type=submit]").click();

    await screen.openTab(gm, "chat");
    const card = screen.chatCards(gm).last();
    await expect(card).toContainText("4D10+1: 4 × 4 + 1 = 17; power 17");
    await expect(card.getByRole("button", { name: "Take: 7 hp (12 → 5)" })).toBeVisible();
    await expectPresentable(gm, card);
    await card.getByRole("button", { name: "Dodge: 1 dp (1 → 0)" }).click();
    await expectPoints(ada, "Chief", { hp: 12, dp: 0 });
    await expect((await row(gm, "Ada")).getByRole("img", { name: "Has acted" })).toBeVisible();
  });

  await test.step("a shock that waits through a reload is taken in the tracker", async () => {
    await screen.selectTokens(gm, "Chief");
    await screen.targetTokens(gm, "Ada");
    await (await row(gm, "Chief")).getByRole("button", { name: "Attack with Chief" }).click();
    await scriptDice(gm, [
      [20, 12],
      [10, 8],
    ]);
    await attackDialog(gm).locator("[type=submit]").click();
    await expect((await row(ada, "Ada")).getByRole("button", { name: "Dodge: 1 dp (2 → 1)" })).toBeVisible();
    await table.reload(ada);
    const take = (await row(ada, "Ada")).getByRole("button", { name: "Take: 9 hp (15 → 6)" });
    await expect(take).toBeVisible();
    await expectPresentable(ada, ada.locator("#combat"));
    await take.click();
    await expectPoints(gm, "Ada", { hp: 6, dp: 2 });
  });

  await test.step("her next attack is one click, and fells him", async () => {
    await nextRound(table, gm, 6, 1);
    table.writes.length = 0;
    await scriptDice(ada, [
      [20, 20],
      [10, 3],
    ]);
    await scriptDice(gm, [
      [20, 6],
      [20, 9],
    ]);
    await (await row(ada, "Ada")).getByRole("button", { name: "Attack with Ada" }).click();
    await expect(await row(gm, "Chief")).toContainText("−4/12 hp");
    await expect(await row(ada, "Chief")).toContainText("Wounded; strikes this round");
    await table.settled();
    const writes = table.writes.filter(({ type }) => type !== "ActiveEffect");
    // The GM's answer to the card may come before, between or after her own later writes.
    const typesBy = (name) => writes.filter(({ user }) => user === name).map(({ type }) => type);
    expect(writes[0].type).toBe("ChatMessage");
    expect([typesBy("ada"), typesBy("gm")]).toEqual([["ChatMessage", "Item", "Actor"], ["Actor"]]);

    await nextRound(table, gm, 1, 6);
    await expect(await row(ada, "Chief")).toContainText("Wounded; out of the fight");
    await expect((await row(gm, "Chief")).getByRole("button", { name: "Attack with Chief" })).toHaveCount(0);
    expect(await ada.evaluate(() => [...who("Chief").statuses].sort())).toEqual(["bleeding", "wounded"]);
  });
});
