// Ways to set Foundry up as some groups have it, and to see what it did.

/**
 * Makes this user one who throws real dice. `asked()` gives the dice of each prompt so far, as `["d20", "d6 d6"]`.
 * Prompts are dismissed, so scripted and seeded dice go on as before.
 */
export async function enterDiceByHand(page) {
  await page.evaluate(async () => {
    await game.settings.set("core", "diceConfiguration", { default: "manual" });
    globalThis.diceAsked = [];
    Hooks.on("renderRollResolver", (resolver, element) => {
      globalThis.diceAsked.push([...element.querySelectorAll("label")].map((die) => die.textContent.trim()).join(" "));
      void resolver.close();
    });
  });
  return { asked: () => page.evaluate(() => globalThis.diceAsked) };
}

/**
 * Stands in for Dice So Nice in one tab. Its dice roll until `land()`. `waits()` gives the ids of the messages waited
 * for, and `shown()` each roll thrown outside a message, as `{ formula, total, users, blind }`.
 */
export async function mockDiceSoNice(page) {
  await page.evaluate(() => {
    const rolling = () => new Promise((land) => game.dice3d.rolling.push(land));
    // Like the module, it hears of a message after the system, and waits only for one that it has heard of.
    const heard = new Set();
    Hooks.on("createChatMessage", ({ id }) => void heard.add(id));
    game.dice3d = {
      rolling: [],
      waits: [],
      shown: [],
      waitFor3DAnimationByMessageID(id) {
        this.waits.push(id);
        return heard.has(id) ? rolling() : Promise.resolve(true);
      },
      showForRoll({ formula, total }, _user, _synchronize, users, blind) {
        this.shown.push({ formula, total, users: users?.map((id) => game.users.get(id).name) ?? null, blind });
        return rolling();
      },
    };
  });
  return {
    waits: () => page.evaluate(() => game.dice3d.waits),
    shown: () => page.evaluate(() => game.dice3d.shown),
    land: () => page.evaluate(() => game.dice3d.rolling.splice(0).forEach((land) => land(true))),
  };
}

/** The names of the unlinked tokens, in every scene, whose actors this tab has built. */
export function builtTokenActors(page) {
  return page.evaluate(() =>
    game.scenes.contents.flatMap(({ tokens }) =>
      tokens.filter((token) => token._hasBuiltActor).map(({ name }) => name),
    ),
  );
}

/** The text of the file that Export Data saves. */
export async function exportData(page, uuid) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate((uuid) => fromUuidSync(uuid).exportToJSON(), uuid),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export function importData(page, uuid, json) {
  return page.evaluate(async ([uuid, json]) => void (await fromUuidSync(uuid).importFromJSON(json)), [uuid, json]);
}

/** What the chat log's Clear button does once it is confirmed. */
export function clearChatLog(gm) {
  return gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
}
