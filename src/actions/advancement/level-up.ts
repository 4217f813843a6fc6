import type { Character } from "../../data/actor/character.ts";
import { postMessage } from "../../platform/chat.ts";
import { type Choices, reviewLevel, typedAdvance } from "../../rules/advancement/level-up.ts";
import { eachAttribute } from "../../rules/advancement/scores.ts";
import { Refusal } from "../../rules/refusal.ts";
import { adventurerOf, loadSyllabus } from "../../queries/advancement/catalog.ts";
import { requireCharacter, requireLegal, saveCharacter } from "./character.ts";
import { disciplineSource } from "../skills/disciplines.ts";
import { inTurn } from "../queue.ts";

/** A `level` that is named guards against a second click, or a second owner, taking the next one by mistake. */
function nextLevel(actor: Character, level?: number): number {
  const { chosenLevel, levelsToChoose } = requireCharacter(actor).system;
  if (level !== undefined && level !== chosenLevel + 1) throw new Refusal("SAGA.Refusal.levelMoved", { level });
  if (!levelsToChoose) throw new Refusal("SAGA.Refusal.noLevelEarned", { name: actor.name });
  return chosenLevel + 1;
}

/** Spends the training points and makes the three picks of the next level that a character has earned. */
export function levelUp(
  actor: Character,
  choices: Choices,
  { level, allow }: { level?: number; allow?: boolean } = {},
): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const syllabus = await loadSyllabus(actor);
    nextLevel(actor, level);
    const { advance, objections, after } = reviewLevel(adventurerOf(actor), choices, syllabus);
    requireLegal(objections, allow);
    const split = syllabus.items.filter(({ system }) => advance.split.includes(system.discipline.key));
    const attributes = eachAttribute((name) => ({ training: after.training[name] }));
    await saveCharacter(
      actor,
      { system: { attributes, advances: [...actor.system.advances, advance] } },
      split.map((item) => disciplineSource(item)),
    );
  });
}

/** Takes back the latest level's choices. The level stays earned, to be chosen again. */
export function undoLevelUp(actor: Character, level?: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const advances = [...actor.system.advances];
    const last = advances.pop();
    if (!last) throw new Refusal("SAGA.Refusal.nothingChosen", { name: actor.name });
    if (level !== undefined && level !== last.level) throw new Refusal("SAGA.Refusal.levelMoved", { level });
    const training = actor.system.stored("training");
    const attributes = eachAttribute((name) => ({ training: training[name] - last.training[name] }));
    await saveCharacter(actor, { system: { attributes, advances } });
    // One whose level has been typed since is more than this level made, so it stays.
    const split = actor.itemTypes.discipline
      .filter(({ system }) => last.split.includes(system.discipline.key) && !system.level)
      .flatMap(({ id }) => id ?? []);
    if (split.length) await actor.deleteEmbeddedDocuments("Item", split);
  });
}

/** Counts the levels that await their choices as typed in, for a character whose numbers are right already. */
export function skipLevels(actor: Character): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    nextLevel(actor);
    const { advances, standing } = actor.system;
    await saveCharacter(actor, {
      system: { advances: [...advances, typedAdvance(adventurerOf(actor), standing.level)] },
    });
  });
}

/** Asks the GM to allow choices that break a rule. */
export async function proposeLevel(actor: Character, choices: Choices, level?: number): Promise<void> {
  const system = { name: actor.name, actor: actor.uuid, level: nextLevel(actor, level), choices };
  await postMessage({ type: "proposal", system }, "gm");
}
