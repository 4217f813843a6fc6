import type { Page } from "@playwright/test";

/** Ada, a player's, and a bandit with points enough for any number of blows, in a fight that has begun. */
export async function stage(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    const cast = [
      ["saga.characters", "Ada", { ownership: { [game.users.getName("Ada").id]: 3 } }],
      ["saga.creatures", "Bandit", { system: { dodgePolicy: "ask", hp: { max: 1_000_000 }, dp: { max: 1000 } } }],
    ] as const;
    for (const [place, [id, name, changes]] of cast.entries()) {
      const pack = game.packs.get(id);
      const actor = await game.actors.importFromCompendium(pack, pack.index.getName(name)._id, changes);
      const placed = (await actor.getTokenDocument({ x: 100 * place, y: 0 })).toObject();
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [placed]);
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: canvas.scene.id, actorId: actor.id },
      ]);
    }
    await combat.startCombat();
  });
}

/** From now on this page's d20 shows 15, which is a plain hit. */
export function loadDice(page: Page): Promise<unknown> {
  return page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.275));
}

/** Ada attacks the bandit, who takes the blow if `answered`. */
export function exchange(page: Page, answered = true): Promise<void> {
  return page.evaluate(async (answered) => {
    const { attack, answer } = game.system.api.actions;
    const message = await attack(game.actors.getName("Ada"), { target: canvas.scene.tokens.getName("Bandit") });
    if (answered) await answer(message, "take");
  }, answered);
}

export async function openTab(page: Page, tab: string): Promise<void> {
  await page.evaluate((tab) => {
    ui.sidebar.expand();
    ui.sidebar.changeTab(tab, "primary");
  }, tab);
}
