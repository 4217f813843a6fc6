import { encounter, join } from "../../support/fight.js";
import { mockDiceSoNice } from "../../support/foundry.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";
import { act, BULLET, d6s, damageOf, enlist, GUARD, lastAttack, press, strike } from "./cast.js";

async function twoFighters(table) {
  const [gm, ada] = await join(table, "gm", "ada");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  const [guard] = await enlist(gm, GUARD, { columns: [2] });
  await table.settled();
  await screen.openTab(ada, "chat");
  return { gm, ada, bullet, guard };
}

test("no dodge or Willpower roll is escaped by a reload, a faint or the next round", async ({ table }) => {
  const { gm, ada, bullet, guard } = await twoFighters(table);
  const dodges = () =>
    gm.evaluate(() => who("Bullet").system.record.flatMap(({ change }) => change.dodge?.successes ?? []));

  await test.step("a dodge whose dice were seen to roll stands after a reload", async () => {
    const dice = await mockDiceSoNice(ada);
    await strike(gm, guard, bullet, [6, 1, 1, 1]);
    await d6s(ada, 1, 1, 1);
    await press(lastAttack(ada), "Dodge with");
    await expect.poll(dice.shown).toHaveLength(1);
    await table.reload(ada);
    await expect.poll(dodges).toEqual([0]);
    await screen.openTab(ada, "chat");
  });

  await test.step("someone who is bound does not dodge", async () => {
    const bind = (active) =>
      gm.evaluate(async (active) => void (await who("Bullet").toggleStatusEffect("helpless", { active })), active);
    await bind(true);
    const id = await strike(gm, guard, bullet, [6, 1, 1, 1]);
    await table.settled();
    await expect(lastAttack(ada).getByRole("button", { name: "Dodge with" })).toHaveCount(0);
    await d6s(ada, 6, 6, 6);
    await ada.evaluate((id) => game.system.api.actions.dodgePoolAttack(game.messages.get(id), who("Bullet").uuid), id);
    await expect.poll(dodges).toEqual([0, 0]);
    await bind(false);
  });

  await test.step("each round that ends unrolled is still owed", async () => {
    await encounter(table, gm, "Bullet", "Guard");
    await gm.evaluate(async () => void (game.combat.started || (await game.combat.startCombat())));
    await act(gm, "changeAreaDamage", bullet, "leftLeg", { by: 7 });
    await table.settled();
    for (const conscious of [false, true]) await act(ada, "setConscious", bullet, conscious);
    await table.settled();
    for (let round = 0; round < 2; round++) await gm.evaluate(async () => void (await game.combat.nextRound()));
    await table.settled();
    await d6s(ada, ...Array(12).fill(6));
    const rolled = [];
    for (let tries = 0; tries < 4; tries++) rolled.push(await act(ada, "rollWillpower", bullet));
    expect(rolled).toEqual([true, true, true, false]);
    expect(await damageOf(gm, bullet)).toEqual({ leftLeg: 7 });
  });
});

test("a pool is rolled by name from chat, a link and the hotbar, and printed with its strays", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const stray = { type: "poolSubSkill", name: "Longbow", system: { skill: "Archery", dice: 2 } };
  const data = { ...BULLET, system: { attributes: { wit: 4 } }, items: [...BULLET.items, stray] };
  await enlist(gm, data, { columns: [1] });
  await screen.selectTokens(gm, "Bullet");

  await d6s(gm, 6, 6, 1, 1);
  await screen.sendChat(gm, "/r @attributes.wit@6");
  await expect(screen.lastCard(gm).locator(".dice-total")).toHaveText("2");
  await expect(screen.lastCard(gm)).toContainText("4@6");

  await screen.sendChat(gm, "@Skill[first-aid needs 1]{Patch her up}");
  await screen.lastCard(gm).getByText("Patch her up").click();
  await expect.poll(() => gm.evaluate(() => game.messages.contents.at(-1).system.title)).toBe("First aid");

  await gm.evaluate(() => {
    const { uuid } = who("Bullet").items.getName("Edged weapons");
    Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
  });
  await table.settled();
  const window = screen.windowTitled(gm, "Roll: Bullet");
  await screen.hotbarSlot(gm, 1).click({ modifiers: ["Shift"] });
  await expect(window.locator("[name=pool]")).toHaveValue(/^3@6.+2@3$/);
  await screen.closeWindow(window);
  await gm.evaluate(() => game.system.api.actions.openPoolRoll(who("Bullet"), { attribute: "wit" }));
  await expect(window.locator("[name=pool]")).toHaveValue("4@6");

  const printed = await gm.evaluate(
    () =>
      new Promise((resolve) => {
        const note = ({ target }) =>
          void (target.contentWindow && (target.contentWindow.print = () => resolve(target.srcdoc)));
        document.addEventListener("load", note, true);
        void game.system.api.actions.printSheet(who("Bullet"));
      }),
  );
  expect(printed).toMatch(/Longbow[^]{0,80}No parent \(dice: 2\)/);
});
