import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startTable } from "../../../tools/table/server/table.ts";
import { Profiles } from "./profiles.js";

const built = (folder) => fileURLToPath(new URL(`../../../dist/${folder}`, import.meta.url));

/** Holds each script and template back for up to this long, to show up whatever races with code loaded on first use. */
const SLOW_FILES_MS = Number(process.env.SLOW_FILES_MS ?? 0);

/** Another seed shows up a test that passes only by the luck of dice that it has not scripted. */
const DICE_SEED = Number(process.env.DICE_SEED ?? 0);

const PAST_FIRST_LAUNCH = {
  settings: { "saga.gameChosen": true, "saga.format": 3 },
  userFlags: { saga: { welcomed: true } },
  sceneFlags: { saga: { format: 3 } },
};

/**
 * Runs in the page, and resolves to its user's id once the game is ready. `waitForFunction` would first have to send the
 * page a third of a megabyte of Playwright. It also seeds the dice, and defines the globals `who` and `tokenNamed`.
 */
async function takeSeat(seed) {
  globalThis.tokenNamed = (name) =>
    game.scenes.contents.flatMap((scene) => scene.tokens.contents).find((token) => token.name === name);
  globalThis.who = (name) => globalThis.tokenNamed(name).actor;
  const limit = Date.now() + 30_000;
  while (!globalThis.game?.ready) {
    if (Date.now() > limit) throw new Error("The game never became ready");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const prime = 2_147_483_647;
  let state = (seed * 104_729) % prime;
  globalThis[Symbol.for("seeded dice")] = () => (state = (state * 48_271) % prime) / prime;
  CONFIG.Dice.randomUniform = globalThis[Symbol.for("seeded dice")];
  return game.userId;
}

/** A practice table of one test's own, with the browser tabs that have joined it. */
class TestTable {
  /** Each write that the server applied, in order: `{ user, action, type, parent, pack, entries, options }`. */
  writes = [];
  /**
   * What becomes of a new top-level document whose id exists: "replace" or "refuse". Nobody has seen which Foundry
   * does, so unless this or `DUPLICATE_IDS` is set the table does each in turn, and every race meets both.
   */
  duplicateIds = process.env.DUPLICATE_IDS;
  /** How many such documents there have been. */
  duplicates = 0;
  #allProfiles;
  #options;
  #server;
  /** Each user's profile, as a promise. */
  #profiles = new Map();
  #userNames = new Map();
  #problems = [];
  #expected = [];
  #listening = true;
  /** The tab that waits for each request under way. */
  #loading = new Map();
  #loads = 0;
  #arrivals = 0;

  constructor(profiles, options) {
    this.#allProfiles = profiles;
    this.#options = options;
  }

  get url() {
    return this.#server.url;
  }

  get dataDir() {
    return this.#options.dataDir;
  }

  async start() {
    const profiles = this.#allProfiles;
    await this.#listen(profiles.port).catch((error) => {
      // Any program may have been given the port since the last test.
      if (error.code !== "EADDRINUSE") throw error;
      return this.#listen(0);
    });
    profiles.port = this.#server.port;
  }

  async #listen(port) {
    const onWrite = (write) => this.writes.push({ ...write, user: this.#userNames.get(write.userId) });
    const replacesDuplicate = () => {
      const inTurn = this.duplicates++ % 2 ? "refuse" : "replace";
      return (this.duplicateIds ?? inTurn) === "replace";
    };
    this.#server = await startTable({ ...this.#options, port, onWrite, replacesDuplicate });
  }

  /** Opens a tab as that user. One user's tabs share a browser profile, and so their client settings. */
  async join(user) {
    if (!this.#profiles.has(user)) this.#profiles.set(user, this.#allProfiles.take());
    const page = await (await this.#profiles.get(user)).openTab();
    const note = (text) => this.#listening && this.#problems.push(`${user}: ${text}`);
    page.on("pageerror", (error) => note(error.stack ?? error.message));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) note(`${message.text()} (${message.location().url})`);
    });
    await this.#followLoads(page);
    this.#userNames.set(await this.#enter(page, () => page.goto(`${this.url}?user=${user}`)), user);
    return page;
  }

  /** Ends a tab's connection, as closing it would. The test must not use the tab again. */
  async leave(page) {
    for (const profile of await Promise.all(this.#profiles.values())) await profile.putAside(page, this.url);
    this.#forgetLoads(page);
  }

  async #followLoads(page) {
    page.on("request", (request) => {
      // A worker writes nothing, and its request never ends if it is stopped while loading.
      if (request.url().includes("simulation-worker")) return;
      this.#loads++;
      this.#loading.set(request, page);
    });
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.#loading.delete(request));
    // A tab that leaves its page tells nothing more of what that page was loading.
    const forget = () => this.#forgetLoads(page);
    page.on("framenavigated", forget).on("close", forget);
    // Nor does a worker that is stopped while it imports its script.
    page.on("worker", (worker) => worker.once("close", forget));
    if (!SLOW_FILES_MS) return;
    await page.route(/\.(mjs|hbs)$/, async (route) => {
      await sleep(Math.random() * SLOW_FILES_MS);
      await route.continue();
    });
  }

  #forgetLoads(page) {
    for (const [request, tab] of this.#loading) if (tab === page) this.#loading.delete(request);
  }

  async reload(page) {
    await this.#enter(page, () => page.reload());
  }

  async #enter(page, navigate) {
    const crashed = new Promise((_, reject) => page.once("pageerror", reject));
    crashed.catch(() => {});
    await navigate();
    return Promise.race([page.evaluate(takeSeat, ++this.#arrivals + 1000 * DICE_SEED), crashed]);
  }

  /** Stops the server and starts it again on the same world, optionally as another version. Open tabs rejoin. */
  async restart({ foundry = this.#options.foundry, whileStopped } = {}) {
    const profiles = await Promise.all(this.#profiles.values());
    const tabs = profiles.flatMap((profile) => profile.tabs).map((page) => [page, page.url()]);
    for (const [page] of tabs) await page.goto(this.url);
    await this.#server.close();
    await whileStopped?.(this.dataDir);
    this.#options.foundry = foundry;
    await this.#listen(this.#server.port);
    for (const [page, url] of tabs) await this.#enter(page, () => page.goto(url));
  }

  /** A tab's connection, until it reloads: `outgoing` and `incoming`, each with hold(), release(), delayMs and waiting. */
  async link(page) {
    return this.#server.links.get(await page.evaluate(() => game.socket.id));
  }

  /**
   * Starts `act` and cuts the tab's link as its nth write arrives: that write is applied, and the tab hears nothing
   * more. Resolves to whether the cut came, once the others have settled. The tab joins again with `reload`.
   */
  async cutAfter(page, writes, act) {
    const link = await this.link(page);
    link.writesLeft = writes;
    let ended = false;
    const acting = (async () => act())().finally(() => (ended = true));
    // An action that was cut waits for ever, and fails when its tab reloads.
    acting.catch(() => {});
    while (!ended && link.writesLeft > 0) await sleep(5);
    await this.settled();
    if (link.writesLeft === 0) return true;
    link.writesLeft = Infinity;
    await acting;
    return false;
  }

  /**
   * Tries `act` with the tab cut after its first write, then after its second, and so on, and at last uncut. Each try
   * is `prepare`, `act`, `whileAway`, the tab's return, and `check`; all are given `{ writes }`, and `check` also `cut`.
   * Resolves to the number of writes that the action makes.
   */
  async cutAfterEveryWrite(page, { prepare, act, whileAway, check }) {
    for (let writes = 1; ; writes++) {
      await prepare?.({ writes });
      await this.settled();
      const cut = await this.cutAfter(page, writes, () => act({ writes }));
      expect(cut || writes > 1, "the action writes something").toBe(true);
      if (cut) {
        await whileAway?.({ writes });
        await this.reload(page);
        await this.settled();
      }
      await base.step(cut ? `cut after write ${writes}` : "uncut", async () => {
        // A tab that finishes an action may pause, to compile a tool's code, for longer than `settled` waits.
        await expect(async () => check({ writes, cut })).toPass({ timeout: 30_000 });
        // The first right moment may be followed by a second write of the same step.
        await this.#finished();
        await check({ writes, cut });
      });
      if (!cut) return writes - 1;
    }
  }

  /** Resolves once no user or actor has an unfinished action noted, and all has settled after that. */
  async #finished() {
    const noted = () =>
      ["User", "Actor"]
        .flatMap((type) => this.#server.stored(type))
        .flatMap(({ flags }) => Object.values(flags?.saga?.intents ?? {}));
    await expect.poll(noted, { message: "unfinished actions", intervals: [20] }).toEqual([]);
    await this.settled();
  }

  /** Resolves once every lane that is not held has drained, and no tab is loading a file or has more to write. */
  async settled() {
    let before;
    do {
      before = this.#loads;
      while (this.#loading.size) await sleep(5);
      await this.#server.settled();
    } while (before !== this.#loads);
  }

  /** Declares a console error, warning or uncaught exception that the test must bring about at least once. */
  expectProblem(pattern) {
    this.#expected.push(new RegExp(pattern));
  }

  /** Attaches what each tab shows, as text, since a run on CI takes no pictures. */
  async describeTabs(info) {
    for (const [user, profile] of this.#profiles) {
      for (const [index, page] of (await profile).tabs.entries()) {
        const path = info.outputPath(`${user}-${index + 1}.txt`);
        await writeFile(path, await page.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String));
        await info.attach(`${user}'s tab`, { path });
      }
    }
  }

  async finish() {
    this.#listening = false;
    await this.#allProfiles.giveBack(await Promise.all(this.#profiles.values()), this.url);
    await this.#server.close();
    const unexpected = this.#problems.filter((text) => !this.#expected.some((pattern) => pattern.test(text)));
    expect([...new Set(unexpected)], "console errors, warnings and uncaught exceptions").toEqual([]);
    const missing = this.#expected.filter((pattern) => !this.#problems.some((text) => pattern.test(text)));
    expect(missing, "expected problems that never came").toEqual([]);
  }
}

export const test = base.extend({
  foundry: [14, { option: true }],
  practiceWorld: [false, { option: true }],
  // Without this a world has already been through its first launch, whose windows would cover the map.
  firstLaunch: [false, { option: true }],
  // A first launch in a world such as Foundry makes: paused, with a message in its chat and no scene.
  newWorld: [false, { option: true }],
  systemDir: [built("saga"), { option: true }],
  // Serves the system's files from a second origin, as The Forge does.
  systemElsewhere: [false, { option: true }],

  sharedProfiles: [({ browser }, use) => use(new Profiles(browser)), { scope: "worker" }],

  // The shared profiles have the built system in their caches, so a test that serves other files gets its own.
  profiles: async ({ browser, sharedProfiles, systemDir, systemElsewhere }, use) => {
    if (systemDir === built("saga") && !systemElsewhere) return use(sharedProfiles);
    const own = new Profiles(browser);
    await use(own);
    await own.close();
  },

  table: async ({ profiles, foundry, practiceWorld, firstLaunch, newWorld, systemDir, systemElsewhere }, use, info) => {
    const dataDir = await mkdtemp(join(tmpdir(), "saga-table-"));
    const options = {
      dataDir,
      foundry,
      practiceWorld,
      sceneless: newWorld ? "foundry" : undefined,
      systemDir,
      systemElsewhere,
      clientDir: built("table"),
      routePrefix: "vtt",
      filesNeverChange: true,
    };
    const table = new TestTable(profiles, { ...options, ...(!firstLaunch && !newWorld && PAST_FIRST_LAUNCH) });
    try {
      await table.start();
      await use(table);
      if (info.status !== info.expectedStatus) await table.describeTabs(info);
      await table.finish();
    } finally {
      await rm(dataDir, { recursive: true, force: true });
    }
  },
});

export { expect };

/** Sets the next dice that a tab rolls, as `[faces, value]` pairs. After them its seeded dice go on. */
export function scriptDice(page, dice) {
  return page.evaluate((pairs) => {
    const uniforms = pairs.map(([faces, value]) => 1 - (value - 0.5) / faces);
    CONFIG.Dice.randomUniform = () => uniforms.shift() ?? globalThis[Symbol.for("seeded dice")]();
  }, dice);
}
