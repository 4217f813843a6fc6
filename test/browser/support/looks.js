import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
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

/** What a window or card of ours holds, without what Foundry and Font Awesome draw inside it. */
const THEIRS = "i, [class*=fa-], svg, svg *, prose-mirror, prose-mirror *, .content-link, .inline-roll";
const OURS = `:is(.saga > .window-content, :is(.saga > .window-content, .saga:not(.application)) *):not(${THEIRS})`;

/** Nobody has seen our windows under Foundry's own style sheet, so they are tried under two extremes of it. */
const BASE_STYLES = {
  "variables alone": `${OURS} { all: revert }`,
  pushy: `
    #sidebar { --sidebar-width: 300px }
    ${OURS} {
      &:is(button) { width: 100%; min-height: 2.75rem; margin: 3px; padding: 0.5rem 1rem; font-size: 1.125rem }
      &:is(input, select, textarea) { width: 100%; height: 3rem; margin: 3px; padding: 0.5rem 1rem; font-size: 1.125rem }
      &:is(h1, h2, h3, h4, h5, h6) { margin: 2rem 0; padding: 4px; border-bottom: 2px solid; font: 2.5rem/1.5 serif }
      &:is(table) { margin: 1rem; overflow: hidden; border: 2px solid; border-collapse: separate }
      &:is(th, td) { padding: 1rem; border: 2px solid; font-size: 1.125rem }
      &:is(p, ul, ol, li, dl, dt, dd, fieldset, figure) { margin: 1rem; padding: 0.5rem }
      &:is(img) { border: 2px solid }
    }`,
};

/** Runs in the page: says what a base style, in a layer below ours, moves, resizes or keeps from sticking. */
function disturbances(root, [css, ours]) {
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const elements = [...root.querySelectorAll(ours)].filter((element) => element.checkVisibility());
  const sizes = () => elements.map((element) => element.getBoundingClientRect());
  const before = sizes();
  const style = Object.assign(document.createElement("style"), { textContent: `@layer compatibility { ${css} }` });
  document.head.append(style);
  const after = sizes();
  const resized = elements.filter((_, index) =>
    ["width", "height"].some((side) => Math.abs(before[index][side] - after[index][side]) > 2),
  );
  const trapped = elements.filter(
    (element) =>
      element.matches("table *") &&
      getComputedStyle(element).position === "sticky" &&
      getComputedStyle(element.closest("table")).overflowY === "hidden",
  );
  style.remove();
  const innermost = resized.filter((outer) => !resized.some((inner) => inner !== outer && outer.contains(inner)));
  const faults = [
    ...innermost.map((element) => `${nameOf(element.parentElement)} > ${nameOf(element)} changes its size`),
    ...trapped.map((element) => `${nameOf(element.closest("table"))} has a heading that does not stick`),
  ];
  return [...new Set(faults)];
}

/** Runs in the page: our rules outrank Foundry's, so a minimum size of ours would hold a minimised window open. */
async function staysLarge({ id }) {
  const application = foundry.applications.instances.get(id);
  if (!application?.hasFrame || !application.options.window.minimizable) return [];
  await application.minimize();
  const { offsetWidth, offsetHeight } = application.element;
  await application.maximize();
  return offsetWidth > 300 || offsetHeight > 40 ? [`minimised, it is ${offsetWidth} x ${offsetHeight}`] : [];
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

/** Only the rules about colour can come out otherwise in the second theme. */
const RULES = { light: STANDARDS, dark: ["color-contrast", "link-in-text-block"] };

/** Runs in the page. */
async function runAxe(root, runOnly) {
  // To learn what lies behind a text, axe reads the styles of the whole page and then drops whatever is not drawn.
  // That is most of a page, so its walk is made to pass over closed tabs, and over what lies clear of the root.
  const box = root.getBoundingClientRect();
  const isClear = ({ left, top, right, bottom, width, height }) =>
    width * height > 0 && (left >= box.right || right <= box.left || top >= box.bottom || bottom <= box.top);
  const isDrawn = (element) => element.checkVisibility() || getComputedStyle(element).display === "contents";
  const matters = (element) =>
    isDrawn(element) && (root.contains(element) || element.contains(root) || !isClear(element.getBoundingClientRect()));
  const filter = (element) => (matters(element) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT);
  document.createTreeWalker = (from, what) => Document.prototype.createTreeWalker.call(document, from, what, filter);
  try {
    const { violations } = await globalThis.axe.run(root, { runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  } finally {
    delete document.createTreeWalker;
  }
}

/** Axe is loaded once for each page, and reports only what fails, since both are most of its cost. */
async function violations(page, element, theme) {
  if (await page.evaluate(() => !globalThis.axe)) await page.addScriptTag({ path: AXE });
  return element.evaluate(runAxe, RULES[theme]);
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

/**
 * Checks that a window, card or panel passes axe and has clear icons in both themes, fits a 1366 x 768 screen, keeps
 * its layout under other base styles, and can be minimised.
 */
export async function expectPresentable(page, locator) {
  expect(page.viewportSize()).toEqual(SCREEN);
  await locator.waitFor();
  const [faults, appearances] = [{}, []];
  for (const theme of ["light", "dark"]) {
    appearances.push(await setAppearance(page, { colorScheme: { applications: theme, interface: theme } }));
    // A render in mid-check replaces the element, so the check is tried again.
    await expect(async () => {
      const shown = await locator.elementHandle();
      faults[theme] = [
        await shown.evaluate(misfits),
        await shown.evaluate(faintIcons),
        await violations(page, shown, theme),
      ].flat();
      expect(await shown.evaluate((element) => element.isConnected)).toBe(true);
    }).toPass({ timeout: 20_000 });
  }
  await setAppearance(page, appearances[0]);
  for (const [theme, found] of Object.entries(faults)) expect(found, `faults in the ${theme} theme`).toEqual([]);
  expect(await layoutFaults(locator), "faults of layout").toEqual([]);
}

export async function layoutFaults(locator) {
  const faults = await locator.evaluate(staysLarge);
  for (const [name, css] of Object.entries(BASE_STYLES))
    faults.push(...(await locator.evaluate(disturbances, [css, OURS])).map((fault) => `${name}: ${fault}`));
  return faults;
}
