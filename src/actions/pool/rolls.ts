import { attributeLabel, isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import type { PoolRollData } from "../../data/message/pool-messages.ts";
import { poolDiceHTML } from "../../dice/pool-dice.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { postMessage } from "../../platform/chat.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { MAX_DICE } from "../../rules/dice/notation.ts";
import { type Pool, type Tier, typedPool } from "../../rules/pool/pool.ts";
import { poolFor, resolvedPath, type TraitPath, traitNamed } from "../../rules/pool/traits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";

export type TierNames = Partial<Record<Tier, string>>;

export interface PoolRollChoice extends TraitPath {
  /** Dice to roll in place of the character's own. */
  pool?: string | Partial<Pool>;
  /** The successes needed. */
  needed?: number | null;
  /** A pool to roll against it. */
  against?: string | Partial<Pool>;
  /** The id of the message whose roll it opposes. */
  opposes?: string;
}

export function requirePoolCharacter(actor: Actor.Implementation | null | undefined): PoolCharacter {
  if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
  if (isPoolCharacter(actor)) return actor;
  throw new Refusal("SAGA.Pool.Refusal.notPool", { name: participantOf(actor).name });
}

export function tierNames(actor: PoolCharacter, path: TraitPath): Required<TierNames> {
  const names = resolvedPath(actor.system.traits, path);
  return { ...names, attribute: attributeLabel(names.attribute) };
}

/** The content is for exports and for readers without this system. On screen the card replaces it. */
export function postPoolRoll(
  actor: PoolCharacter | null,
  rolls: [PoolRoll, ...PoolRoll[]],
  system: Partial<Pick<PoolRollData, "title" | "names" | "needed" | "opposes" | "willpower">>,
): Promise<ChatMessage.Stored | undefined> {
  const content = poolDiceHTML(rolls[0].faces, system.names);
  return postMessage({
    type: "poolRoll",
    ...(actor && { speaker: speakerOf(participantOf(actor)) }),
    content,
    rolls,
    system,
  });
}

/** Rolls every tier on a path and posts the card. With no actor, it rolls `pool` alone. */
export async function rollPool(
  roller: Actor.Implementation | null,
  choice: PoolRollChoice,
): Promise<ChatMessage.Stored | undefined> {
  const actor = roller && requirePoolCharacter(roller);
  if (actor) requireOwner(actor);
  const { needed = null, opposes = null, against } = choice;
  if (needed !== null) requireNumber("needed", needed, { min: 1, max: MAX_DICE, integer: true });
  const names = actor ? tierNames(actor, choice) : {};
  const traits = actor?.system.traits ?? { attributes: [], skills: [], subSkills: [] };
  const title = choice.subSkill || choice.skill || attributeLabel(choice.attribute ?? "");
  const path = resolvedPath(traits, choice);
  if (choice.pool === undefined && !path.skill && !traitNamed(traits.attributes, path.attribute)) {
    throw new Refusal("SAGA.Pool.Refusal.nothingToRoll", { name: title });
  }
  const [own, opposing] = [
    typedPool(choice.pool ?? poolFor(traits, choice)),
    against === undefined ? null : typedPool(against),
  ];
  const rolls: [PoolRoll, ...PoolRoll[]] = [await PoolRoll.of(own), ...(opposing ? [await PoolRoll.of(opposing)] : [])];
  return postPoolRoll(actor, rolls, { title, names, needed, opposes });
}
