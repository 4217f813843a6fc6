import { type Blow, mayOfferTerms } from "../../data/message/assault.ts";
import { type Participant, participantOf } from "../../data/message/participant.ts";
import { rolledUnasked, SagaRoll } from "../../dice/saga-roll.ts";
import { currentMoment } from "../../queries/encounter/fight.ts";
import { selectedTokens } from "../../foundry/actors.ts";
import { type MessageMode, placeholder, postMessage } from "../../platform/chat.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import {
  type Assault,
  ASSAULT_KINDS,
  climbingFallFormula,
  fallShock,
  MAX_ASSAULTS,
  PLAIN_ASSAULT,
} from "../../rules/assault/assault.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { roundHalfEven } from "../../rules/rounding.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { requireOwner } from "../permission.ts";
import { requireInWorld } from "../record.ts";

export type Target = TokenDocument.Implementation | Actor.Implementation;

/** Rolls every power in a chain, those of hidden secondaries too, so that answering never needs the sender. */
export async function rollChain(chain: readonly Partial<Assault>[]): Promise<Assault<number>[]> {
  if (chain.length > MAX_ASSAULTS) throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
  const rolled: Assault<number>[] = [];
  for (const given of chain) {
    const assault = { ...PLAIN_ASSAULT, ...given };
    const kind = requireOneOf("kind", assault.kind, ASSAULT_KINDS);
    requireNumber("formidability", assault.formidability, { integer: true, min: 1 });
    requireNumber("level", assault.level, { integer: true });
    requireNumber("depth", assault.depth, { integer: true, min: 0 });
    requireOneOf("wound", assault.wound, WOUND_KINDS);
    if (assault.attribute !== null) requireOneOf("attribute", assault.attribute, ATTRIBUTES);
    const roll = kind === "hazard" ? null : await rolledUnasked(powerRoll(String(assault.power)));
    const power = Math.max(0, roundHalfEven(requireNumber("power", roll?.total ?? 0)));
    // The power and formidability of a shock must always be told.
    rolled.push({ ...assault, power, secret: assault.secret && kind !== "shock" });
  }
  return rolled;
}

/** Foundry's parser takes a bare word for a term, and fails on it only when it is rolled. */
export function powerRoll(formula: string): SagaRoll {
  const roll = new SagaRoll(formula.trim() || "0");
  if (formula.includes("@") || !SagaRoll.validate(roll.formula)) throw new Refusal("SAGA.Refusal.formula", { formula });
  return roll;
}

/** What a card says besides its blows. */
interface Heading extends Pick<ChatMessage.CreateData, "speaker" | "flags"> {
  /** A card with a given id is posted only once. */
  id?: string;
  title?: string;
  demand?: string;
}

export function postBlows(
  {
    id,
    title = "",
    demand = "",
    blows,
    ...message
  }: Heading & { blows: Blow[] } & Pick<ChatMessage.CreateData, "rolls">,
  mode?: MessageMode,
): ReturnType<typeof postMessage> {
  const content = placeholder(t("SAGA.Card.fallback"));
  return postMessage(
    { ...message, ...(id && { _id: id }), type: "assault", content, system: { title, demand, blows } },
    mode,
  );
}

function victimsAmong(targets: readonly Target[]): { actor: Fighter; participant: Participant }[] {
  if (!targets.length) throw new Refusal("SAGA.Refusal.noVictims");
  const victims = targets.map((target) => {
    const [actor, token] = target.documentName === "Token" ? [target.actor, target] : [target, undefined];
    if (!isFighter(actor))
      throw new Refusal("SAGA.Refusal.notVictim", { name: token?.name ?? actor?.prototypeToken.name ?? "" });
    requireInWorld(actor);
    return [actor.uuid, { actor, participant: participantOf(actor, token) }] as const;
  });
  // Two tokens of one linked actor are one victim.
  return [...new Map(victims).values()];
}

/** A card of which players may see nothing goes to the GM alone, so that they do not even see it arrive. */
function modeFor(blows: readonly Blow[]): MessageMode | undefined {
  const unseen = blows.every(
    ({ target, chain }) => target.hidden || chain.every(({ secret, depth }) => secret || depth > 0),
  );
  return unseen && game.user.isGM ? "gm" : undefined;
}

interface Sending extends Heading {
  /** The mode chosen under the chat log, unless named. */
  mode?: MessageMode;
  /** The selected tokens, unless named. */
  targets?: readonly Target[];
}

/** Sends one chain at several victims. Its powers are rolled once, and each victim answers alone. */
export async function sendAssault({
  chain,
  targets = selectedTokens(),
  mode,
  ...card
}: Sending & { chain: readonly Partial<Assault>[] }): ReturnType<typeof postMessage> {
  const victims = victimsAmong(targets);
  if (!chain.length) throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
  const rolled = await rollChain(chain);
  const blows = victims.map(({ actor, participant }) => ({
    target: participant,
    attack: null,
    moment: currentMoment(actor),
    chain: rolled,
  }));
  return postBlows({ ...card, blows }, mode ?? modeFor(blows));
}

/** A fall's power is each victim's own: by their mass, or by the dice if they fell while climbing. */
export async function sendFall({
  metres,
  climbing = false,
  targets = selectedTokens(),
  mode,
  ...card
}: Sending & { metres: number; climbing?: boolean }): ReturnType<typeof postMessage> {
  const gravity = game.settings.get(SYSTEM_ID, "gravity");
  const blows: Blow[] = [];
  for (const { actor, participant } of victimsAmong(targets)) {
    requireOwner(actor);
    const { formidability, power } = fallShock({ massKg: actor.system.massKg, metres, gravity });
    const chain = await rollChain([
      { formidability, power: climbing ? climbingFallFormula(metres) : String(power), wound: "bruise" },
    ]);
    blows.push({ target: participant, attack: null, moment: currentMoment(actor), chain });
  }
  return postBlows(
    { ...card, title: card.title || t("SAGA.Assault.fallOf", { metres }), blows },
    mode ?? modeFor(blows),
  );
}

/** An attacker may offer terms after seeing the blow. This is the one part of a card that its author edits. */
export async function offerTerms(message: ChatMessage.OfType<"assault">, demand: string): Promise<void> {
  if (!mayOfferTerms(message)) throw new Refusal("SAGA.Refusal.termsForAttacks");
  await message.update({ system: { demand: demand.trim() } });
}

export async function saveAssaults(
  bearer: Item.Implementation | Actor.Implementation,
  assaults: Assault[],
): Promise<void> {
  requireOwner(bearer);
  const changes = { system: { assaults } };
  await (bearer.documentName === "Item" ? bearer.update(changes) : bearer.update(changes));
}
