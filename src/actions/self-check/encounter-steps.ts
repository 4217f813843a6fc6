import { t } from "../../foundry/text.ts";
import { offers } from "../../settings/games.ts";
import { attack } from "../attack/attack.ts";
import { poolAttack } from "../pool/attack.ts";
import type { Scratch } from "./scratch.ts";
import { expectPresent, expectSame, expectSoon, expectWorded, type Step, steps } from "./step.ts";

interface Encounter {
  combat: Combat.Stored;
  hero: TokenDocument.Implementation;
  foe: TokenDocument.Implementation;
  trailsCleared: number;
}

async function showInTracker(combat: Combat.Implementation | null | undefined): Promise<void> {
  const options = { force: false, combat };
  await ui.combat.render(options);
}

/** Both tokens are hidden, so initiative is not announced. The GM alone looks at the scene, and is then taken back. */
async function inEncounter(scratch: Scratch, check: (encounter: Encounter) => Promise<void>): Promise<void> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const base = await scratch.actor(offers("rulesOfPlay") ? "creature" : "poolCharacter");
  const hero = await scratch.token(base, { x: 100, hidden: true, disposition: FRIENDLY });
  const foe = await scratch.token(base, { hidden: true, disposition: HOSTILE });
  const combat = await scratch.combat([hero, foe]);
  const encounter = { combat, hero, foe, trailsCleared: 0 };
  const clearMovementHistories = combat.clearMovementHistories.bind(combat);
  Object.assign(combat, {
    // The world's clock stands still, or real wounds would bleed.
    getTimeDelta: () => 0,
    clearMovementHistories() {
      encounter.trailsCleared++;
      return clearMovementHistories();
    },
  });
  const [scene, viewed] = [canvas.scene, ui.combat.viewed];
  try {
    await hero.parent?.view();
    await showInTracker(combat);
    await check(encounter);
  } finally {
    await combat.delete();
    await scene?.view();
    await showInTracker(viewed);
  }
}

function rows(): HTMLElement[] {
  return [...ui.combat.element.querySelectorAll<HTMLElement>(".saga-combatant")];
}

/** How far Foundry would move the clock for a round of one second. The round is stopped before it is sent. */
async function timeAskedFor(combat: Combat.Stored): Promise<unknown> {
  let asked: unknown;
  const hook = Hooks.on("preUpdateCombat", ({ id }, _changed, options) => {
    if (id === combat.id) asked = foundry.utils.getProperty(options, "worldTime.delta");
    return id !== combat.id;
  });
  await Object.assign(combat, { getTimeDelta: () => 1 })
    .nextRound()
    .finally(() => Hooks.off("preUpdateCombat", hook));
  return asked;
}

async function checkRounds(encounter: Encounter): Promise<void> {
  const { combat } = encounter;
  const { worldTime } = game.time;
  for (const round of [1, 2]) {
    await (round === 1 ? combat.startCombat() : combat.nextRound());
    expectSame("[round, turn]", [combat.round, combat.turn], [round, null]);
    expectSame("initiative.dice", Object.keys(combat.initiative.dice).length, 2);
    expectSame(
      "combatant.initiative",
      combat.turns.map(({ initiative }) => !!initiative),
      [true, true],
    );
    await ui.combat.render();
    expectSame(
      ".saga-combatant img",
      rows().map((row) => !!row.querySelector("img[src]")),
      [true, true],
    );
    expectWorded("ui.combat.element", ui.combat.element);
    const header = expectPresent("header", ui.combat.element.querySelector("[data-application-part=header]"));
    expectSame("header: round", header.textContent?.includes(String(round)), true);
  }
  await expectSoon("clearMovementHistories()", () => encounter.trailsCleared >= 2);
  const { dice } = combat.initiative;
  await combat.previousRound();
  await combat.nextRound();
  expectSame("previousRound(), nextRound(): dice", combat.initiative.dice, dice);
  expectSame("worldTime.delta", await timeAskedFor(combat), 1);
  expectSame("game.time.worldTime", game.time.worldTime, worldTime);
}

async function checkRevealing({ combat, foe }: Encounter): Promise<void> {
  const combatant = expectPresent(
    "combatant",
    combat.combatants.find(({ tokenId }) => tokenId === foe.id),
  );
  expectSame("combatant.hidden", combatant.hidden, true);
  await foe.update({ hidden: false });
  await expectSoon("combatant.hidden", () => combatant.hidden, false);
  const eye = (): HTMLElement | null =>
    ui.combat.element.querySelector(`[data-combatant-id="${combatant.id}"] [data-action=toggleHidden]`);
  await expectSoon("[data-action=toggleHidden]", () => !!eye());
  eye()?.click();
  await expectSoon("toggleHidden: combatant.hidden", () => combatant.hidden, true);
}

/** Foundry only logs what goes wrong in drawing a bar or a line between opponents, and the report lists that. */
async function checkStriking({ combat, hero, foe }: Encounter): Promise<void> {
  await combat.startCombat();
  for (const token of [hero, foe]) await token.update({ hidden: false });
  expectPresent("canvas.tokens.get()", canvas.tokens?.get(foe.id ?? ""));
  const actor = expectPresent("token.actor", hero.actor);
  const posted = offers("rulesOfPlay") ? attack(actor, { target: foe }) : poolAttack(actor, { targets: [foe] });
  expectPresent(t("SAGA.SelfCheck.card"), await posted);
  const acted = (): unknown =>
    [hero, foe].map(({ id }) => combat.combatants.find(({ tokenId }) => tokenId === id)?.acted);
  await expectSoon("combatant.acted", acted, [true, false]);
  await ui.combat.render();
}

export function encounterSteps(): Step[] {
  return steps({
    rounds: (scratch) => inEncounter(scratch, checkRounds),
    revealing: (scratch) => inEncounter(scratch, checkRevealing),
    striking: (scratch) => inEncounter(scratch, checkStriking),
  });
}
