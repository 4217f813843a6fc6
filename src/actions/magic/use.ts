import { isFighter } from "../../data/actor/fighter.ts";
import { isSpell } from "../../data/item/spell.ts";
import { animationData } from "../../data/message/attack.ts";
import { type Participant, participantOf } from "../../data/message/participant.ts";
import { isRolledToHit, isUsable, type Usable, workingsOf } from "../../data/workings.ts";
import { actorAt, tokenOf } from "../../foundry/actors.ts";
import { chosenMessageMode, type MessageMode } from "../../platform/chat.ts";
import { caughtIn, requireOpenAim } from "../../queries/areas/caught.ts";
import { isWallBetween } from "../../platform/map/walls.ts";
import { measured } from "../../platform/map/distance.ts";
import { currentMoment } from "../../queries/encounter/fight.ts";
import { usualTargets } from "../../queries/magic/boons.ts";
import { magicOf, requireAwake, requireCastable } from "../../queries/magic/magic.ts";
import { useTakenBack } from "../../queries/magic/taking-back.ts";
import { requireUsesLeft } from "../../queries/magic/uses.ts";
import type { PlacedArea } from "../../rules/areas/area.ts";
import type { Assault } from "../../rules/assault/assault.ts";
import { isWithinReach } from "../../rules/attack/distance.ts";
import { doesSomething, endOf, isBoon, isTimed, type Workings } from "../../rules/magic/workings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { now } from "../../settings/clock.ts";
import { roundClock } from "../../settings/round-clock.ts";
import { showArea } from "../areas/lasting.ts";
import { modeFor, postBlows } from "../assault/assault.ts";
import { rollChain } from "../assault/chain.ts";
import { defineIntent } from "../intents.ts";
import { requireOwner } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { rollHealing, withLeavings } from "./leavings.ts";
import { inMagicTurn, markCast } from "./magic.ts";
import { giveUseBack, spendUse } from "./uses.ts";
import { noteAbility } from "../encounter/note-attack.ts";
import { checkedWorkings } from "./workings.ts";
import { isOnlyLamp } from "../../data/item/lamp.ts";
import { switchFlame } from "../light/flame.ts";

type Token = TokenDocument.Implementation;

/** A use as it is noted. The actor goes by UUID, and the item by its id. */
interface Noted {
  actor: string;
  item: string;
  slot: number | null;
  targets: Participant[];
  placed: PlacedArea | null;
  time: number;
  mode: MessageMode;
  /** Rolled before the note is made, so that two clients that finish it post the same card. Format 2 had none. */
  dice?: Dice;
}

interface Dice {
  chain: Assault<number>[];
  /** By each target's UUID. */
  healing: Record<string, number | null>;
}

async function rollDice(item: Usable, targets: readonly Participant[]): Promise<Dice> {
  const seen = useTakenBack(item)?.system.blows ?? [];
  const dice: Dice = { chain: seen[0]?.chain ?? (await rollChain(workingsOf(item).assaults)), healing: {} };
  for (const [index, { actor }] of targets.entries())
    dice.healing[actor] = seen[index]?.leaves?.healing ?? (await rollHealing(item));
  return dice;
}

async function announce(actor: Actor.Implementation, item: Usable, noted: Noted, id: string): Promise<void> {
  const { targets, time, mode } = noted;
  const { chain, healing } = noted.dice ?? (await rollDice(item, targets));
  const aimed = targets.flatMap((target) => {
    const struck = actorAt(target.actor);
    return struck ? { target, attack: null, moment: isFighter(struck) ? currentMoment(struck) : null, chain } : [];
  });
  const blows = await Promise.all(
    aimed.map((blow) => withLeavings(blow, item, { card: id, time, healing: healing[blow.target.actor] })),
  );
  const from = animationData(participantOf(actor), item, mode !== "public");
  const shown = (mode === "public" && modeFor(blows)) || mode;
  if (!(await postBlows({ ...from, id, item, time, blows }, shown))) throw new Refusal("SAGA.Refusal.notSaved");
}

/** An area stays only for as long as its spell lasts, and only if the clock or its caster can end that. */
async function leaveArea(item: Usable, { placed, time, mode }: Noted, id: string): Promise<void> {
  const { duration } = item.system;
  if (!placed || !item.actor || mode !== "public") return;
  const { wizard, sorcerer, slots, sustained } = magicOf(item.actor);
  const isKeptUp = [...slots, sustained].some((kept) => kept?.casting === id);
  const needsKeepingUp = isSpell(item) && (wizard ?? sorcerer) !== null;
  if (isKeptUp || (isTimed(duration) && !needsKeepingUp))
    await showArea(placed, { id, source: item.uuid, until: endOf(duration, { ...roundClock(), now: time }) });
}

/** A dose is spent first, since it may have been given away meanwhile. A slot is spent once the card is out. */
export const usingItem = defineIntent<Noted>("use", {
  shape: {
    actor: "text",
    item: "text",
    slot: "number?",
    targets: "list",
    placed: "object?",
    time: "number",
    mode: "text",
    dice: "object?",
  },
  steps(noted, card) {
    const actor = actorAt(noted.actor);
    const item = actor?.items.get(noted.item);
    if (!actor || !isUsable(item)) return [];
    const occasion = { card, time: noted.time };
    return [
      () => !isSpell(item) && spendUse(item, occasion),
      () => game.messages.has(card) || announce(actor, item, noted, card),
      () => isSpell(item) && markCast(actor, item, noted.slot, occasion),
      () => leaveArea(item, noted, card),
      () => noteAbility(actor, item.id, card),
    ];
  },
  takeBack(noted, card) {
    const actor = actorAt(noted.actor);
    return actor && !game.messages.has(card) && giveUseBack(actor, noted.item, card);
  },
});

/** Throws why an actor cannot use an item now, whatever it is aimed at. Returns the spell slot that it would take. */
export function requireUsable(actor: Actor.Implementation, item: Usable, slot?: number): number | null {
  requireOwner(requireInWorld(actor));
  const workings = checkedWorkings(workingsOf(item));
  if (isSpell(item)) return requireCastable(actor, item, slot)?.index ?? null;
  if (actor.items.get(item.id ?? "") !== item) throw new Refusal("SAGA.Refusal.itemGone");
  requireAwake(actor);
  if (item.type === "gear" && !doesSomething(workings))
    throw new Refusal("SAGA.Refusal.doesNothing", { name: item.name });
  requireUsesLeft(item);
  return null;
}

function participantsAmong(tokens: readonly Token[], workings: Workings): Participant[] {
  const participants = tokens.flatMap((token) => {
    const { actor, name } = token;
    if (doesSomething(workings) && !isFighter(actor)) throw new Refusal("SAGA.Refusal.notVictim", { name });
    return actor ? [[actor.uuid, participantOf(actor, token)] as const] : [];
  });
  // Two tokens of one linked actor are one target.
  return [...new Map(participants).values()];
}

function touched(actor: Actor.Implementation, { name }: Usable, [target, ...more]: readonly Token[]): Token[] {
  if (more.length) throw new Refusal("SAGA.Refusal.touchOne", { name });
  if (!target) return [];
  const token = tokenOf(actor, target.parent);
  const isNear = (measured(isWithinReach, { token, target }) ?? true) && !isWallBetween(token, target);
  if (!isNear && !game.user.isGM) throw new Refusal("SAGA.Refusal.touchFar", { name, target: target.name });
  return [target];
}

export interface Aiming {
  /** Which slot, when a spell is prepared in several. */
  slot?: number;
  /** Unless named: those in the area that is `placed`, or the targeted tokens. A boon skips foes, and falls to its user. */
  targets?: readonly Token[];
  placed?: PlacedArea;
}

function targetsOf(actor: Actor.Implementation, item: Usable, { targets, placed }: Aiming): Participant[] {
  const workings = workingsOf(item);
  const chosen = (tokens: readonly Token[]): Participant[] => {
    if (!tokens.length && doesSomething(workings)) throw new Refusal("SAGA.Refusal.spellTarget", { name: item.name });
    return participantsAmong(tokens, workings);
  };
  const tokens = targets ?? [];
  switch (isRolledToHit(item) ? "missile" : workings.aim) {
    case "missile":
      throw new Refusal("SAGA.Refusal.spellAimed", { name: item.name });
    case "self":
      return [participantOf(actor)];
    case "targets":
      return tokens.length || !isBoon(workings) ? chosen(tokens) : [participantOf(actor)];
    case "touch":
      if (!tokens.length && (isBoon(workings) || !workings.assaults.length)) return [participantOf(actor)];
      return chosen(touched(actor, item, tokens));
    case "area":
      if (placed) requireOpenAim(placed, tokenOf(actor));
      // An empty area is allowed, or a refusal would tell a player that nobody hides there.
      return placed ? participantsAmong(targets ?? caughtIn(placed, tokenOf(actor)), workings) : chosen(tokens);
  }
}

/** Casts a spell, or uses gear or an ability, that needs no roll to hit. Resolves to its card. */
export async function use(
  actor: Actor.Implementation,
  item: Item.Implementation,
  aiming: Aiming = {},
): Promise<ChatMessage.Stored | undefined> {
  if (isOnlyLamp(item)) return switchFlame(actor, item).then(() => undefined);
  const targets = aiming.targets ?? (aiming.placed || !isUsable(item) ? undefined : usualTargets(actor, item));
  return inMagicTurn(actor, async () => {
    if (!isUsable(item)) throw new Refusal("SAGA.Refusal.doesNothing", { name: item?.name ?? "" });
    await usingItem.finish();
    const slot = requireUsable(actor, item, aiming.slot);
    const aimedAt = targetsOf(actor, item, { ...aiming, targets });
    const id = await usingItem.carryOut({
      actor: actor.uuid,
      item: item.id ?? "",
      slot,
      targets: aimedAt,
      dice: await rollDice(item, aimedAt),
      placed: aiming.placed ?? null,
      time: now(),
      mode: chosenMessageMode(),
    });
    return game.messages.get(id);
  });
}
