import { stage } from "../support/fight.js";
import * as screen from "../support/screen.js";
import { expect, test } from "../support/table.js";

test("a token's rim follows its side, and a picture of the group's own is left alone @both", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(table, gm, [{ from: "Cyr" }]);
  const pictureAfter = (changes) =>
    gm.evaluate(async (changes) => {
      const token = canvas.scene.tokens.getName("Cyr");
      await token.update(changes);
      return [token.texture.src, (await fetch(token.texture.src)).status];
    }, changes);
  const ours = (side) => [`systems/saga/tokens/${side}/mage/wizard-face.svg`, 200];

  expect(await pictureAfter({})).toEqual(ours("friend"));
  expect(await pictureAfter({ disposition: -1 })).toEqual(ours("foe"));
  expect(await pictureAfter({ disposition: -2 })).toEqual(ours("neutral"));
  const own = "systems/saga/icons/ogre.svg";
  expect(await pictureAfter({ "texture.src": own })).toEqual([own, 200]);
  expect(await pictureAfter({ disposition: 1 })).toEqual([own, 200]);
});

test("a character's banner names the calling, and takes a quarter of a sheet that fits a small screen", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stage(table, gm, [{ from: "Cyr" }]);
  const sheet = await screen.openSheet(gm, "Cyr");
  await expect(sheet.locator(".saga-standing")).toHaveText("Wizard 1 · Sapien, level 1");
  expect(await gm.evaluate(async () => (await document.fonts.load('700 1em "SAGA Headings"')).length)).toBe(1);
  const [frame, tabs] = [await sheet.boundingBox(), await sheet.getByRole("tablist").boundingBox()];
  expect((tabs.y - frame.y) / frame.height).toBeLessThanOrEqual(0.25);

  await screen.closeWindow(sheet);
  await gm.setViewportSize({ width: 1280, height: 720 });
  await expect(await screen.openSheet(gm, "Cyr")).toBeInViewport({ ratio: 1 });
});
