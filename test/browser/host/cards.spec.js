import { card, join, send, stage } from "../support/fight.js";
import { expect, test } from "../support/table.js";

test("a module finds the card drawn, and what it adds outlasts a redraw @both", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  await gm.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const content = html.querySelector(".message-content");
      // Some modules write the whole content out again.
      content.innerHTML = content.innerHTML.replaceAll("☺", "🙂");
      const found = content.querySelector(".saga-card");
      content.insertAdjacentHTML("beforeend", `<p class="added">${found ? "found" : "missing"}</p>`);
      found?.insertAdjacentHTML("afterbegin", `<p class="added">first</p>`);
      found?.lastElementChild.insertAdjacentHTML("beforeend", `<span class="added">inner</span>`);
    });
  });
  await send(table, gm, "Ada", { power: 3 });
  const shown = await card(gm, await gm.evaluate(() => game.messages.contents.at(-1).id));
  await expect(shown.locator(".added")).toHaveText(["first", "inner", "found"]);
  await shown.getByRole("button", { name: /^Take/ }).click();
  await expect(shown.getByRole("button", { name: /Undo/ })).toBeVisible();
  await expect(shown.getByRole("button", { name: /^Take/ })).toHaveCount(0);
  await expect(shown.locator(".added")).toHaveText(["first", "inner", "found"]);
});

test("a change redraws only recent cards and those in sight, and others catch up when scrolled to", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  await send(table, gm, "Ada", { power: 3 });
  const first = await gm.evaluate(() => game.messages.contents.at(-1).id);
  const oldest = await card(gm, first);

  /** Posts that many more cards about Ada, and counts the cards that are looked at when she then changes. */
  const lookedAtAfter = async (count) => {
    await gm.evaluate(
      async ([first, count]) => {
        const { id } = (await ChatMessage.createDocuments(Array(count).fill(game.messages.get(first).toObject()))).at(
          -1,
        );
        globalThis.newest = id;
      },
      [first, count],
    );
    await expect(await card(gm, await gm.evaluate(() => globalThis.newest))).toBeInViewport();
    await table.settled();
    return gm.evaluate(async () => {
      const seen = new Set();
      const spy = {
        configurable: true,
        get() {
          return Boolean(seen.add(this));
        },
      };
      Object.defineProperty(CONFIG.ChatMessage.documentClass.prototype, "isContentVisible", spy);
      await who("Ada").update({ "system.notes": `<p>${game.messages.size}</p>` });
      await new Promise(requestAnimationFrame);
      delete CONFIG.ChatMessage.documentClass.prototype.isContentVisible;
      return seen.size;
    });
  };
  expect([await lookedAtAfter(110), await lookedAtAfter(60)]).toEqual([100, 100]);

  await gm.evaluate((id) => game.system.api.actions.answer(game.messages.get(id), "take").then(() => {}), first);
  await oldest.scrollIntoViewIfNeeded();
  await expect(oldest.getByRole("button", { name: /Undo/ })).toBeVisible();
});
