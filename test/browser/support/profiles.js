// A tab that has run the system before starts it for less than half of what a new tab spends, because the browser
// still has its files and their compiled code. So tabs go from test to test, with all else that a test left removed.

/** What these methods do would outlast a test, so a profile on which one was called is closed and not used again. */
const LASTING = {
  page: `addLocatorHandler emulateMedia exposeBinding exposeFunction route routeFromHAR routeWebSocket
    setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setViewportSize`,
  input: "down",
  context: `addCookies addInitScript exposeBinding exposeFunction grantPermissions newCDPSession route routeFromHAR
    routeWebSocket setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setGeolocation setOffline`,
  clock: "fastForward install pauseAt resume runFor setFixedTime setSystemTime",
};

/** Passes `notice` the result of each call of these methods. */
function watchCalls(target, names, notice) {
  for (const name of names.split(/\s+/)) {
    const method = target[name].bind(target);
    target[name] = (...args) => {
      const result = method(...args);
      notice(result);
      return result;
    };
  }
}

const listenersOf = (page) => page.eventNames().flatMap((event) => page.listeners(event).map((one) => [event, one]));

/** One user's browser: its storage, its cache and its tabs. */
class Profile {
  /** The tabs that the present test has opened, in order. */
  #inUse = [];
  #putAside = [];
  #idle = [];
  #context;
  #isReusable = true;
  /** The init scripts that the present test has added to each tab. */
  #initScripts = new WeakMap();
  /** Playwright's own listeners on each tab. */
  #ownListeners = new WeakMap();

  constructor(context) {
    this.#context = context;
    this.#closeAfter(context, LASTING.context);
    this.#closeAfter(context.clock, LASTING.clock);
  }

  get tabs() {
    return this.#inUse.filter((page) => !page.isClosed());
  }

  #closeAfter(target, names) {
    watchCalls(target, names, () => (this.#isReusable = false));
  }

  async openTab() {
    const page = this.#idle.shift() ?? (await this.#newTab());
    this.#inUse.push(page);
    return page;
  }

  async #newTab() {
    const page = await this.#context.newPage();
    this.#closeAfter(page, LASTING.page);
    for (const device of [page.mouse, page.keyboard]) this.#closeAfter(device, LASTING.input);
    this.#initScripts.set(page, []);
    watchCalls(page, "addInitScript", (script) => this.#initScripts.get(page).push(script));
    this.#ownListeners.set(page, new Set(listenersOf(page).map(([, listener]) => listener)));
    return page;
  }

  /** If the tab is one of this profile's, it leaves its page, and is kept for a later test. */
  async putAside(page, emptyPage) {
    if (!this.#inUse.includes(page)) return;
    this.#inUse.splice(this.#inUse.indexOf(page), 1);
    this.#putAside.push(page);
    await this.#leave(page, emptyPage);
  }

  /** Leaves each tab on `emptyPage`, which has the table's origin. Resolves to whether the profile is as good as new. */
  async clean(emptyPage) {
    if (!this.#isReusable) return false;
    const others = this.#context.pages().filter((page) => !this.#ownListeners.has(page));
    await Promise.all(others.map((page) => page.close()));
    const tabs = this.tabs;
    await Promise.all(tabs.map((page) => this.#leave(page, emptyPage)));
    // Only once every tab has left, so that none can store anything afterwards.
    const cleared = [...tabs, ...this.#putAside.splice(0)];
    await Promise.all(cleared.map((page) => page.evaluate(clearStorage)));
    this.#idle.unshift(...cleared);
    this.#inUse = [];
    return cleared.length > 0;
  }

  async #leave(page, emptyPage) {
    for (const [event, listener] of listenersOf(page)) {
      if (!this.#ownListeners.get(page).has(listener)) page.off(event, listener);
    }
    for (const script of this.#initScripts.get(page).splice(0)) await (await script).dispose();
    await page.goto(emptyPage);
    await page.mouse.move(-1, -1);
  }

  close() {
    return this.#context.close();
  }
}

/** Runs in the page. */
function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
  window.name = "";
}

/** The profiles that one worker's tests take turns with. */
export class Profiles {
  /** Where the last test's table was. A browser's cache is by address, so the next table asks for the same port. */
  port = 0;
  #browser;
  #clean = [];

  constructor(browser) {
    this.#browser = browser;
  }

  async take() {
    return this.#clean.shift() ?? new Profile(await this.#browser.newContext());
  }

  /** They are taken again in the same order, since the first is most often the GM's and has run the most code. */
  async giveBack(profiles, emptyPage) {
    const areClean = await Promise.all(profiles.map((profile) => profile.clean(emptyPage)));
    this.#clean.unshift(...profiles.filter((_, index) => areClean[index]));
    for (const profile of profiles.filter((_, index) => !areClean[index])) await profile.close();
  }

  async close() {
    for (const profile of this.#clean.splice(0)) await profile.close();
  }
}
