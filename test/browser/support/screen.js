import { expect } from "@playwright/test";

/** `tab` is chat, combat, scenes, actors, items, journal, macros, compendium or settings. Returns the panel. */
export async function openTab(page, tab) {
  const panel = page.locator(`#sidebar #${tab}`);
  if (!(await panel.isVisible())) await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return panel;
}

/** The row of a directory or compendium window that has exactly this name. */
export function entry(list, name) {
  return list.locator(".directory-item").filter({ has: list.page().getByText(name, { exact: true }) });
}

/** The open windows whose title contains `title`. */
export function windowTitled(page, title) {
  return page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });
}

// A window's id outlasts a change of its title, so the locator still works after a rename.
async function shownWindow(page, id) {
  const window = page.locator(`[id="${id}"]`);
  await window.waitFor();
  return window;
}

/** Opens a sheet from the actors, items or journal tab. */
export async function openSheet(page, name, tab = "actors") {
  const row = entry(await openTab(page, tab), name);
  await row.click();
  const uuid = await row.getAttribute("data-uuid");
  return shownWindow(page, await page.evaluate((uuid) => fromUuidSync(uuid).sheet.id, uuid));
}

export async function closeWindow(window) {
  await window.locator(".window-header [data-action=close]").click();
}

export async function openToolbox(page) {
  await (await openTab(page, "actors")).locator(".saga-toolbox-button").click();
  return shownWindow(page, "saga-toolbox");
}

/** Returns the window that has the tool's name as its title, if the tool opens one. */
export async function openTool(page, label) {
  const toolbox = await openToolbox(page);
  await toolbox.getByRole("button", { name: label }).click();
  await toolbox.waitFor({ state: "hidden" });
  return windowTitled(page, label);
}

export async function openCompendium(page, label) {
  const row = entry(await openTab(page, "compendium"), label);
  await row.click();
  return shownWindow(page, `compendium-${(await row.getAttribute("data-pack")).replace(".", "_")}`);
}

/** Opens a compendium, drags one entry onto `target`, and closes the compendium. */
export async function dragFromCompendium(page, label, name, target, options) {
  const pack = await openCompendium(page, label);
  await entry(pack, name).dragTo(target, options);
  await closeWindow(pack);
}

export async function chooseFromMenu(target, label) {
  await target.click({ button: "right" });
  await target.page().getByRole("menuitem", { name: label }).click();
}

/** The token with this name or id, whether or not this user is shown its name. */
export async function token(page, name) {
  const found = await page.waitForFunction(
    (name) => canvas.tokens.placeables.find((token) => token.name === name || token.id === name)?.id,
    name,
  );
  return page.locator(`#board .token[data-token-id="${await found.jsonValue()}"]`);
}

async function squareCentre(page, column, row) {
  const { x, y, width } = await page.locator("#board .stage").boundingBox();
  const side = width * (await page.evaluate(() => canvas.scene.grid.size / canvas.scene.width));
  return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side };
}

/** Drags an actor from the sidebar onto a square of the map, counted from 0. */
export async function placeToken(page, name, column, row) {
  const tokens = page.locator("#board .token");
  const before = await tokens.count();
  const actor = entry(await openTab(page, "actors"), name);
  await actor.dragTo(page.locator("#board"), { targetPosition: await squareCentre(page, column, row) });
  await expect(tokens).toHaveCount(before + 1);
}

export async function moveToken(page, name, column, row) {
  await (
    await token(page, name)
  ).dragTo(page.locator("#board"), { targetPosition: await squareCentre(page, column, row) });
}

/** Leaves exactly these tokens selected. No window may cover them. */
export async function selectTokens(page, ...names) {
  await page.locator("#board").click({ position: { x: 2, y: 2 } });
  for (const name of names) await (await token(page, name)).click({ modifiers: ["Shift"] });
}

/** Leaves exactly these tokens targeted, using the Target tool. No window may cover them. */
export async function targetTokens(page, ...names) {
  const controls = page.locator("#scene-controls");
  await controls.getByRole("button", { name: "Target" }).click();
  await selectTokens(page, ...names);
  await controls.getByRole("button", { name: "Select" }).click();
}

export async function openTokenSheet(page, name) {
  const element = await token(page, name);
  await element.dblclick();
  const id = await element.getAttribute("data-token-id");
  return shownWindow(page, await page.evaluate((id) => canvas.tokens.get(id).actor.sheet.id, id));
}

export async function openHud(page, name) {
  await (await token(page, name)).click({ button: "right" });
  return shownWindow(page, "token-hud");
}

/** `field` is bar1, bar2 or elevation. */
export async function typeInHud(page, name, text, field = "bar1") {
  const input = (await openHud(page, name)).locator(`[name=${field}]`);
  await input.fill(text);
  await input.press("Enter");
  // This puts the HUD away, which would otherwise cover the token's neighbours.
  await (await token(page, name)).click();
}

/** Adds the tokens to the combat, and returns the tracker. */
export async function addToCombat(page, ...names) {
  await selectTokens(page, ...names);
  const hud = await openHud(page, names[0]);
  await hud.getByRole("button", { name: "In combat" }).click();
  await expect(hud.getByRole("button", { name: "In combat", pressed: true })).toBeVisible();
  await selectTokens(page);
  return openTab(page, "combat");
}

export async function sendChat(page, line) {
  const input = (await openTab(page, "chat")).getByRole("textbox", { name: "Chat message" });
  await input.fill(line);
  await input.press("Enter");
}

/** The sidebar's cards, oldest first. They can be clicked only while the chat tab is open. */
export function chatCards(page) {
  return page.locator("#chat .chat-log > .chat-message");
}

export function lastCard(page) {
  return chatCards(page).last();
}

/** The cards that float over the map for five seconds when chat is out of sight. */
export function chatBubbles(page) {
  return page.locator("#chat-notifications .chat-message");
}

/** `audience` is public, gm, blind or self, on either generation. */
export async function setRollMode(page, audience) {
  const button = (await openTab(page, "chat")).locator(`[data-audience=${audience}]`);
  await button.click();
  await expect(button).toHaveAttribute("aria-pressed", "true");
}

export async function popOutChat(page) {
  await (await openTab(page, "chat")).getByRole("button", { name: "Pop out chat" }).click();
  return shownWindow(page, "chat-popout");
}

export function hotbarSlot(page, slot) {
  return page.locator(`#hotbar [data-slot="${slot}"]`);
}

export async function openSettings(page) {
  await (await openTab(page, "settings")).getByRole("button", { name: "Game settings" }).click();
  return shownWindow(page, "settings-config");
}

/** `theme` is light or dark. */
export async function switchTheme(page, theme) {
  const themed = page.locator(`body.theme-${theme}`);
  if (!(await themed.count()))
    await (await openTab(page, "settings")).getByRole("button", { name: "Light or dark" }).click();
  await expect(themed).toBeAttached();
}

/** Newest first; each lasts five seconds. `type` is info, warning or error. */
export function notifications(page, type) {
  return page.locator(`#notifications .notification${type ? `.${type}` : ""}`);
}

/** For a test that posts hundreds of cards and reads none. They are still drawn, but the page is no longer laid out. */
export function stopLayingOut(page) {
  return page.evaluate(() => void (document.documentElement.hidden = true));
}
