import { expect } from "@playwright/test";

/** Moves the pointer to the middle of a square, once an area is being placed. */
export async function pointAt(page, column, row) {
  await expect(page.locator("#board.placing")).toBeVisible();
  const { x, y, width } = await page.locator("#board .stage").boundingBox();
  const side = width * (await page.evaluate(() => canvas.scene.grid.size / canvas.scene.width));
  await page.mouse.move(x + (column + 0.5) * side, y + (row + 0.5) * side, { steps: 2 });
}

export async function clickSquare(page, column, row) {
  await pointAt(page, column, row);
  await page.mouse.down();
  await page.mouse.up();
}

export const caughtWindow = (page) => page.locator(".saga-caught-window");

/** The templates or regions that this user's map shows, previews included. */
export const drawnAreas = (page) => page.locator("#board .drawings .area");
