import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const SCREEN = { width: 1366, height: 768 };
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** Runs in the page: says what leaves the screen, or is cut off where no scrolling can reach it. */
function misfits(root) {
  const found = [];
  const { left, top, right, bottom } = root.getBoundingClientRect();
  const outOfHeight = root.matches(".application") && (top < -1 || bottom > innerHeight + 1);
  if (left < -1 || right > innerWidth + 1 || outOfHeight) found.push("it leaves the screen");
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
    const forScreenReaders = element.clientWidth <= 1;
    if (forScreenReaders || textOverflow === "ellipsis" || element.matches("input, select, img, svg, svg *")) continue;
    const name = [element.localName, ...element.classList].join(".");
    const tooWide = element.scrollWidth - element.clientWidth;
    const tooTall = element.scrollHeight - element.clientHeight;
    if (tooWide > 2 && (element === root || /hidden|clip/.test(overflowX)))
      found.push(`${name} is ${tooWide}px too wide`);
    if (tooTall > 2 && /hidden|clip/.test(overflowY)) found.push(`${name} is ${tooTall}px too tall`);
  }
  return found;
}

async function violations(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include("[data-under-review]")
    .withTags(STANDARDS)
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

// The setting is written directly, because a modal dialog would block the button.
function setAppearance(page, appearance) {
  return page.evaluate(async (appearance) => {
    const before = game.settings.get("core", "uiConfig");
    await game.settings.set("core", "uiConfig", appearance);
    await document.fonts.ready;
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    return before;
  }, appearance);
}

/** Checks that a window, card or panel passes axe in both themes and fits a 1366 x 768 screen. */
export async function expectPresentable(page, locator) {
  expect(page.viewportSize()).toEqual(SCREEN);
  await expect(locator).toBeVisible();
  for (const theme of ["light", "dark"]) {
    const before = await setAppearance(page, { colorScheme: { applications: theme, interface: theme } });
    // A render in mid-check replaces the marked element, so the check is tried again.
    let found;
    await expect(async () => {
      await locator.evaluate((element) => element.setAttribute("data-under-review", ""));
      found = [...(await locator.evaluate(misfits)), ...(await violations(page))];
    }).toPass({ timeout: 20_000 });
    await locator.evaluate((element) => element.removeAttribute("data-under-review"));
    await setAppearance(page, before);
    expect(found, `faults in the ${theme} theme`).toEqual([]);
  }
}
