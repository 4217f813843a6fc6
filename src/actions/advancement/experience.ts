import { type Character, isCharacter } from "../../data/actor/character.ts";
import type { Share } from "../../data/message/award.ts";
import { actorAt } from "../../foundry/actors.ts";
import { postMessage } from "../../platform/chat.ts";
import { divideAward } from "../../rules/advancement/award.ts";
import {
  levelForXp,
  MAX_LEVEL,
  MAX_XP,
  type Standing,
  withExperience,
  xpForLevel,
} from "../../rules/advancement/experience.ts";
import { typedAdvance } from "../../rules/advancement/level-up.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { Refusal } from "../../rules/refusal.ts";
import { adventurerOf } from "../../queries/advancement/catalog.ts";
import { requireCharacter, saveCharacter } from "./character.ts";
import { refillDodgingPoints } from "../health/health.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";

function storedStanding({ system }: Character): Standing {
  return { level: system._source.level, xp: system._source.xp };
}

function requireParty(actors: readonly Character[]): Character[] {
  requireGM();
  if (!actors.length) throw new Refusal("SAGA.Refusal.nobodyToAward");
  return [...new Set(actors)].map(requireCharacter);
}

async function give(actor: Character, xp: number, change: (before: Standing) => Standing): Promise<Share> {
  const share = await inTurn(actor, async () => {
    const before = storedStanding(actor);
    const after = change(before);
    // A typed character has only the new levels to choose.
    const hasPast = actor.system.isTyped && before.level > 0 && after.level > before.level;
    await saveCharacter(actor, {
      system: { ...after, ...(hasPast && { advances: [typedAdvance(adventurerOf(actor), before.level)] }) },
    });
    return { actor: actor.uuid, xp, before, after };
  });
  // After the new level, so that it fills the new maximum.
  await refillDodgingPoints(actor);
  return share;
}

async function announce(party: readonly Character[], shares: Share[]): Promise<void> {
  const isPlayers = party.some(({ hasPlayerOwner }) => hasPlayerOwner);
  await postMessage({ type: "award", system: { shares } }, isPlayers ? undefined : "gm");
}

/** Shares a total by the square-root rule. `fixed` sets some shares outright, by actor UUID. */
export async function awardExperience(
  actors: readonly Character[],
  total: number,
  fixed: Record<string, number | null> = {},
): Promise<number[]> {
  const party = requireParty(actors);
  requireNumber("total", total, { min: 1, max: MAX_XP, integer: true });
  const members = party.map(({ uuid, system }) => ({ xp: system.standing.xp, fixed: fixed[uuid] }));
  const amounts = divideAward(total, members);
  const given = party.map((actor, index) => {
    const xp = amounts[index] ?? 0;
    return give(actor, xp, (before) => withExperience(before, xp));
  });
  await announce(party, await Promise.all(given));
  return amounts;
}

export async function awardLevels(actors: readonly Character[], levels = 1): Promise<void> {
  const party = requireParty(actors);
  requireNumber("levels", levels, { min: 1, integer: true });
  const highest = party.find(({ system }) => system.standing.level + levels > MAX_LEVEL);
  if (highest) throw new Refusal("SAGA.Refusal.levelLimit", { name: highest.name, limit: MAX_LEVEL });
  const given = party.map((actor) => give(actor, 0, ({ level, xp }) => ({ level: level + levels, xp })));
  await announce(party, await Promise.all(given));
}

function requireUnchosen(actor: Character, level: number): void {
  const { chosenLevel } = actor.system;
  if (level < chosenLevel) throw new Refusal("SAGA.Refusal.levelChosen", { name: actor.name, level: chosenLevel });
}

/** Puts level and experience back, if nothing has moved them since. Dodging points stay refilled. */
export async function undoAward(shares: readonly Share[]): Promise<void> {
  requireGM();
  const undoable = shares.flatMap(({ actor: uuid, before, after }) => {
    const actor = actorAt(uuid);
    if (!isCharacter(actor)) return [];
    const { level, xp } = storedStanding(actor);
    if (level !== after.level || xp !== after.xp) throw new Refusal("SAGA.Refusal.awardMoved", { name: actor.name });
    requireUnchosen(actor, before.level);
    return { actor, before };
  });
  await Promise.all(undoable.map(({ actor, before }) => inTurn(actor, () => saveCharacter(actor, { system: before }))));
}

/** A typed level is a correction and no award, so it refills nothing. */
export function setLevel(actor: Character, level: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    requireUnchosen(actor, requireNumber("level", level, { min: 0, max: MAX_LEVEL, integer: true }));
    await saveCharacter(actor, { system: { level } });
  });
}

/** The level follows typed experience, up or down. */
export function setExperience(actor: Character, xp: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const level = levelForXp(requireNumber("xp", xp, { min: 0, max: MAX_XP, integer: true }));
    const { chosenLevel } = actor.system;
    if (level < chosenLevel)
      throw new Refusal("SAGA.Refusal.xpChosen", { level: chosenLevel, xp: xpForLevel(chosenLevel) });
    await saveCharacter(actor, { system: { xp, level } });
  });
}
