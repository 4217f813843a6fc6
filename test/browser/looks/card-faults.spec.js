import { BULLET, d6s, enlist, GUARD, strike } from "../play/pool/cast.js";
import { button } from "../support/adventurers.js";
import { card, encounter, join, stage } from "../support/fight.js";
import { expectPresentable } from "../support/looks.js";
import * as screen from "../support/screen.js";
import { expect, test } from "../support/table.js";

const THREE_SUCCESSES = [6, 6, 6, 1, 1, 1, 1];

/** Each runs in the GM's page and posts one card about the token that it is given. */
const POSTS = {
  skillRoll: (name) => game.system.api.actions.rollSkill(who(name), "hide").then(() => {}),
  skillRequest: (name) => game.system.api.actions.requestRoll([who(name)], "climb"),
  award: (name) => game.system.api.actions.awardExperience([who(name)], 1),
  async spell(name) {
    const { prepareSpell, castSpell, endSpell } = game.system.api.actions;
    const spell = who(name).itemTypes.spell.find(({ system }) => system.extentM === null);
    await prepareSpell(who(name), spell, 0);
    await castSpell(who(name), spell, { targets: [tokenNamed(name)] });
    await endSpell(who(name), 0);
  },
  normal: () => game.system.api.actions.rollNormal({ deviation: 30, title: "Gust" }),
  challenge: () => game.system.api.actions.rollChallenge({ percent: 50, defender: "The creek" }),
  battle: () => game.system.api.actions.fightBattleRound(),
  volley: () => game.system.api.actions.fireVolley({ shots: 100, needed: 11, power: 10 }),
};

/** Does something that posts exactly one message, and returns that message's id and audience. */
async function posted(table, gm, post) {
  const before = await gm.evaluate(() => game.messages.size);
  await post();
  await gm.waitForFunction((before) => game.messages.size > before, before);
  await table.settled();
  const messages = await gm.evaluate(
    (before) =>
      game.messages.contents
        .slice(before)
        .map(({ id, whisper, blind }) => ({ id, blind, to: whisper.map((id) => game.users.get(id).role).sort() })),
    before,
  );
  expect(messages).toHaveLength(1);
  return messages[0];
}

async function proposeLevel(player, award) {
  await award.locator("[data-action=levelUp]").click();
  const window = player.locator(".saga-level-up");
  await window.getByRole("textbox").first().fill("40");
  await button(window, "Send to the GM").click();
  await expect(window).toBeHidden();
}

const awardLevel = (name) => game.system.api.actions.awardLevels([who(name)]);

test("every card keeps to the roll mode, but initiative is public and a proposal is for the GM @both", async ({
  table,
}) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Cyr", owner: "Cyr" }, { from: "Ada", owner: "Ada" }, { from: "Bandit" }]);
  await encounter(table, gm, "Ada", "Bandit");
  await gm.evaluate(async () => {
    const [north, south] = await Actor.createDocuments(["North", "South"].map((name) => ({ name, type: "army" })));
    await game.system.api.actions.openFront(north, south);
  });
  const award = await card(ada, (await posted(table, gm, () => gm.evaluate(awardLevel, "Ada"))).id);
  const { ASSISTANT, GAMEMASTER } = await gm.evaluate(() => CONST.USER_ROLES);
  const audiences = {
    public: { to: [], blind: false },
    gm: { to: [ASSISTANT, GAMEMASTER], blind: false },
    blind: { to: [ASSISTANT, GAMEMASTER], blind: true },
    self: { to: [GAMEMASTER], blind: false },
  };
  const words = {
    skillRoll: "Hide",
    skillRequest: "Climb",
    award: "Cyr",
    spell: "Casts",
    normal: "Gust",
    challenge: "The creek",
    battle: "North",
    volley: "Hits",
  };

  for (const [mode, audience] of Object.entries(audiences)) {
    for (const page of [gm, ada]) await screen.setRollMode(page, mode);
    const ids = {};
    for (const [kind, post] of Object.entries(POSTS)) {
      const message = await posted(table, gm, () => gm.evaluate(post, "Cyr"));
      expect(message, `${kind} in the ${mode} mode`).toMatchObject(audience);
      await expect(await card(gm, message.id)).toContainText(words[kind]);
      ids[kind] = message.id;
    }
    const initiative = await posted(table, gm, () => gm.evaluate(() => game.combat.rerollInitiative().then(() => {})));
    expect(initiative, `initiative in the ${mode} mode`).toMatchObject(audiences.public);
    // Once this card is drawn, so are all those before it.
    await expect(await card(ada, initiative.id)).toContainText("rolled");
    for (const [kind, id] of Object.entries(ids)) {
      const seen = (await (await card(ada, id)).allTextContents()).join();
      expect(seen.includes(words[kind]), `a player reads ${kind} in the ${mode} mode`).toBe(mode === "public");
    }
    const proposal = await posted(table, gm, () => proposeLevel(ada, award));
    expect(proposal, `a proposal in the ${mode} mode`).toMatchObject(audiences.gm);
    // Four rounds in a row could end in a collapse.
    await gm.evaluate(() => game.system.api.actions.undoBattleStep());
  }
});

test("reports, chains, pool attacks, typed rolls, initiative and proposals are presentable", async ({ table }) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }, { from: "Bandit" }]);
  await encounter(table, gm);
  const review = async (post, text, page = gm) => {
    const shown = await card(page, (await posted(table, gm, post)).id);
    await expect(shown).toContainText(text);
    await shown.scrollIntoViewIfNeeded();
    await expectPresentable(page, shown);
    return shown;
  };

  const sendChain = async () => {
    const chain = [
      { kind: "shock", name: "Dart", power: 3 },
      { kind: "risk", name: "Poison", level: 6, power: 2, depth: 1 },
      { kind: "hazard", name: "Pit", level: 12, attribute: "dex" },
    ];
    await game.system.api.actions.sendAssault({ chain, demand: "Surrender", targets: [tokenNamed("Ada")] });
  };
  const chain = await review(() => gm.evaluate(sendChain), /Submit: Surrender/, ada);
  await expectPresentable(gm, await card(gm, await chain.getAttribute("data-message-id")));
  await review(() => gm.evaluate(POSTS.normal), "Gust");
  await review(() => gm.evaluate(POSTS.challenge), "The creek");
  await review(() => gm.evaluate(POSTS.volley), "Hits");
  await review(() => screen.sendChat(gm, "/r 3D10+3"), /3d10/i);
  await review(() => gm.evaluate(() => game.combat.rollInitiative().then(() => {})), "Initiative, round 1");
  const award = await card(ada, (await posted(table, gm, () => gm.evaluate(awardLevel, "Ada"))).id);
  await review(() => proposeLevel(ada, award), "Asks the GM to allow");

  const [bullet] = await enlist(gm, BULLET, { columns: [10] });
  const [guard] = await enlist(gm, GUARD, { columns: [12] });
  const attack = await review(() => strike(gm, bullet, guard, THREE_SUCCESSES), "Yet to dodge");
  await button(attack, "Don't dodge").click();
  await expect(attack).toContainText("Where does it land?");
  await expectPresentable(gm, attack);
});

test("a pool attack and a request are alike in a notification, the sidebar and the pop-out, and work once", async ({
  table,
}) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  const [bullet] = await enlist(gm, BULLET, { columns: [10] });
  const [niobe] = await enlist(gm, { ...BULLET, name: "Niobe" }, { owner: "Ada", columns: [12] });
  const kinds = [
    {
      post: () => strike(gm, bullet, niobe, [6, 1, 1, 1, 1, 1, 1]),
      action: "dodge",
      writes: ["Actor"],
      then: "Dodged",
    },
    // An answer to a request is an intent, which its user's document holds while it lasts.
    {
      post: () => gm.evaluate(POSTS.skillRequest, "Ada"),
      action: "answer",
      writes: ["User", "ChatMessage", "Actor", "User"],
      then: "Success",
    },
  ];
  const places = [
    { root: "#chat-notifications", open: () => screen.openTab(ada, "actors") },
    { root: "#chat", open: () => screen.openTab(ada, "chat") },
    { root: "#chat-popout", open: () => screen.popOutChat(ada) },
  ];

  for (const { root, open } of places) {
    await open();
    for (const { post, action, writes, then } of kinds) {
      await test.step(`${action} in ${root}`, async () => {
        await d6s(ada, 6, 6, 6, 6, 6, 6);
        const { id } = await posted(table, gm, post);
        const copies = ada.locator(`[data-message-id="${id}"] .saga-card`);
        const here = ada.locator(root).locator(copies);
        const control = `[data-action=${action}]`;
        await expect(copies.locator(control)).toHaveCount(root === "#chat" ? 1 : 2);
        expect(new Set(await copies.evaluateAll((all) => all.map(({ innerHTML }) => innerHTML))).size).toBe(1);
        table.writes.length = 0;
        await here.locator(control).dblclick();
        await expect(ada.locator("#chat").locator(copies)).toContainText(then);
        await expect(copies.locator(control)).toHaveCount(0);
        await table.settled();
        expect(table.writes.map(({ user, type }) => [user, type])).toEqual(writes.map((type) => ["ada", type]));
      });
    }
  }
});

test("cards call an actor by its token's name, and show a spell's name as it was typed", async ({ table }) => {
  const odd = `Al's 3" <b>axe</b> [old] & co`;
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Cyr", name: "Vampire", token: "Stranger", owner: "Cyr" }]);
  await gm.evaluate(async (name) => {
    await who("Stranger").update({ prototypeToken: { name: "Vampire" } });
    await who("Stranger")
      .itemTypes.spell.find(({ system }) => system.extentM === null)
      .update({ name });
  }, odd);
  const shoot = (name) =>
    game.system.api.actions.fireVolley({ shots: 10, needed: 11, power: 1, target: tokenNamed(name) });

  for (const [kind, post] of Object.entries({
    request: POSTS.skillRequest,
    shoot,
    spell: POSTS.spell,
    award: POSTS.award,
  })) {
    const shown = await card(ada, (await posted(table, gm, () => gm.evaluate(post, "Stranger"))).id);
    await expect(shown, kind).toContainText("Stranger");
    expect(await shown.evaluate(({ outerHTML }) => outerHTML), kind).not.toContain("Vampire");
    if (kind === "spell") await expect(shown.locator(".saga-card h3")).toHaveText(`Casts ${odd}`);
  }
});
