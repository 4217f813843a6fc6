import { Profiles } from "../support/profiles.js";
import { expect, test } from "../support/table.js";

/** Runs `act` on a tab as one test would, and returns that tab and the one that the next test gets. */
async function handOn({ browser, table }, act) {
  const profiles = new Profiles(browser);
  const profile = await profiles.take();
  const used = await profile.openTab();
  await used.goto(table.url);
  await act(used);
  await profiles.giveBack([profile], table.url);
  const next = await (await profiles.take()).openTab();
  await next.goto(table.url);
  return { used, next };
}

test("a tab goes on to the next test without its storage, scripts or listeners", async ({ browser, table }) => {
  const heard = [];
  const { used, next } = await handOn({ browser, table }, async (page) => {
    page.on("load", () => heard.push("load"));
    await page.addInitScript(() => (globalThis.left = "script"));
    await page.evaluate(() => {
      addEventListener("pagehide", () => localStorage.setItem("left", "on leaving"));
      sessionStorage.setItem("left", "session");
      window.name = "left";
    });
  });
  expect(next).toBe(used);
  const left = await next.evaluate(() => [globalThis.left, localStorage.length, sessionStorage.length, window.name]);
  expect(left).toEqual([undefined, 0, 0, ""]);
  expect(heard).toEqual([]);
  await next.context().close();
});

test("a tab that a test has changed for good is closed", async ({ browser, table }) => {
  const { used, next } = await handOn({ browser, table }, (page) => page.emulateMedia({ colorScheme: "dark" }));
  expect(used.isClosed()).toBe(true);
  expect(await next.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(false);
  await next.context().close();
});
