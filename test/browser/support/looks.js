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

/** Runs in the page: names the icons of enabled buttons whose contrast is under 3:1, which axe does not measure. */
function faintIcons(root) {
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const channels = (colour) => {
    brush.clearRect(0, 0, 1, 1);
    brush.fillStyle = colour;
    brush.fillRect(0, 0, 1, 1);
    return [...brush.getImageData(0, 0, 1, 1).data].map((channel) => channel / 255);
  };
  const over = (top, under) => under.map((channel, index) => top[index] + channel * (1 - top[3]));
  const premultiplied = ([red, green, blue, alpha]) => [red * alpha, green * alpha, blue * alpha, alpha];
  const luminance = (icon, ink) => {
    let paint = premultiplied(channels(ink));
    for (let element = icon; element; element = element.parentElement) {
      const { backgroundColor, opacity } = getComputedStyle(element);
      paint = over(paint, premultiplied(channels(backgroundColor))).map((channel) => channel * opacity);
    }
    const [red, green, blue] = over(paint, [1, 1, 1, 1]).map((channel) =>
      channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  return [...root.querySelectorAll("button:enabled i, button:enabled[class*=fa-]")]
    .filter((icon) => icon.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .flatMap((icon) => {
      const both = [getComputedStyle(icon).color, "transparent"].map((ink) => luminance(icon, ink) + 0.05);
      const ratio = Math.max(...both) / Math.min(...both);
      return ratio < 3 ? `an icon has a contrast of ${ratio.toFixed(2)}: ${icon.closest("button").outerHTML}` : [];
    });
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

/** Checks that a window, card or panel passes axe and has clear icons in both themes, and fits a 1366 x 768 screen. */
export async function expectPresentable(page, locator) {
  expect(page.viewportSize()).toEqual(SCREEN);
  await expect(locator).toBeVisible();
  for (const theme of ["light", "dark"]) {
    const before = await setAppearance(page, { colorScheme: { applications: theme, interface: theme } });
    // A render in mid-check replaces the marked element, so the check is tried again.
    let found;
    await expect(async () => {
      await locator.evaluate((element) => element.setAttribute("data-under-review", ""));
      found = [await locator.evaluate(misfits), await locator.evaluate(faintIcons), await violations(page)].flat();
    }).toPass({ timeout: 20_000 });
    await locator.evaluate((element) => element.removeAttribute("data-under-review"));
    await setAppearance(page, before);
    expect(found, `faults in the ${theme} theme`).toEqual([]);
  }
}
