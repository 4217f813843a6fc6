import { join, stage } from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";
import { BULLET, enlist } from "../pool/cast.js";

async function readDoor(table, content, ...pages) {
  const entry = { name: "Door", ownership: { default: 2 }, pages: [{ name: "Door", type: "text", text: { content } }] };
  await pages[0].evaluate((entry) => JournalEntry.create(entry).then(() => {}), entry);
  await table.settled();
  const sheets = [];
  for (const page of pages) sheets.push(await screen.openSheet(page, "Door", "journal"));
  for (const page of pages) await screen.openTab(page, "chat");
  return sheets.map((sheet) => ({
    sheet,
    async click(name) {
      await sheet.getByRole("button", { name }).click();
      await table.settled();
    },
  }));
}

const lastMessage = (page) => page.evaluate(() => game.messages.contents.at(-1).toObject());

test("@Skill links ask for rolls with their circumstances, and keep a search secret", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  const links =
    "@Skill[findTraps large trap to find]{Search <b>} @Skill[openLocks dwarf-made-lock dark] @Skill[hide soggy]";
  const [theirs, hers] = await readDoor(table, `<p>${links.replace("<b>", "&lt;b&gt;")}</p>`, gm, ada);

  await hers.click("Open locks");
  const { parts } = (await lastMessage(ada)).system;
  expect(parts.slice(0, 3).map(({ value }) => value)).toEqual([20, 5, 3]);

  await expect(hers.sheet).toContainText("Search <b>");
  expect(await hers.sheet.innerHTML()).not.toContain("large trap");
  await theirs.click("Search");
  await expect(screen.lastCard(gm)).toContainText("Large trap");
  await expect(screen.lastCard(ada)).toContainText("Find traps");
  await expect(screen.lastCard(ada)).not.toContainText(/Large trap|%/);
  await screen.lastCard(ada).getByRole("button", { name: /Roll/ }).click();
  await table.settled();
  expect(await lastMessage(gm)).toMatchObject({
    blind: true,
    system: { choice: { circumstances: ["large-trap-to-find"] } },
  });

  await theirs.click("Hide");
  await expect(screen.notifications(gm, "warning")).toContainText("“soggy” is not one of this skill's");
});

test("@Skill links roll dice pools, for someone who lacks the skill too", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await enlist(gm, BULLET, { owner: "Ada" });
  const links = "@Skill[lockpicking needs 2]{Pick it} @Skill[dagger against 2@6 secret]{Probe} @Skill[juggling]";
  const [theirs, hers] = await readDoor(table, `<p>${links}</p>`, gm, ada);

  await theirs.click("Pick it");
  await expect(screen.lastCard(ada)).toContainText("Bullet, roll Pick it");
  await screen.lastCard(ada).getByRole("button", { name: "Pick it" }).click();
  await expect
    .poll(() => lastMessage(ada))
    .toMatchObject({ blind: false, system: { needed: 2, attribute: "dexterity" } });

  await expect(hers.sheet.getByRole("button", { name: "Probe" })).toHaveCount(0);
  await theirs.click("Probe");
  const secret = await lastMessage(gm);
  expect([secret.blind, secret.system.title, secret.rolls.length]).toEqual([true, "Dagger", 2]);

  await hers.click("juggling");
  await expect(screen.notifications(ada, "warning")).toContainText("juggling with dexterity");
});
