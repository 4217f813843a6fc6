import { isSorcery, magicOf, requireCastable, requireCaster, spellOf } from "../../queries/magic/magic.ts";
import type { SpellItem } from "../../data/item/spell.ts";
import { participantOf } from "../../data/message/participant.ts";
import { actorAt, targetedTokens, tokenAt } from "../../foundry/actors.ts";
import { chosenMessageMode, type MessageMode, postMessage } from "../../platform/chat.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { type SlotContent, slotToPrepare, type SpellSlot } from "../../rules/magic/magic.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { sendAssault } from "../assault/assault.ts";
import { fillSlots, inMagicTurn, markCast } from "./magic.ts";
import { defineIntent } from "../intents.ts";
import { requireOwner } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { animationData } from "../../data/message/attack.ts";
import { listed } from "../../queries/advancement/wording.ts";
import { combatantOf } from "../../queries/encounter/fight.ts";

type Caster = Actor.Implementation;

/** Copies a spell from a compendium or the world. The GM may give one that is too hard. */
export function learnSpell(actor: Caster, spell: SpellItem): Promise<void> {
  return inMagicTurn(actor, async () => {
    requireOwner(actor);
    requireAcquirable(actor, spell);
    const copy = game.items.fromCompendium(spell, { clearFolder: true });
    await actor.createEmbeddedDocuments("Item", [
      foundry.utils.mergeObject(copy, { system: { identifier: spell.system.key } }),
    ]);
  });
}

function slotAt(actor: Caster, index: number): SpellSlot {
  const slot = magicOf(actor).slots[index];
  if (!slot) throw new Refusal("SAGA.Refusal.noSlot");
  return slot;
}

function requirePeace(actor: Caster, refusal: "SAGA.Refusal.prepareInCombat" | "SAGA.Refusal.emptyInCombat"): void {
  if (!game.user.isGM && combatantOf(actor)?.parent?.started) throw new Refusal(refusal);
}

function requirePreparable(actor: Caster, spell: SpellItem): void {
  requireCaster(actor, spell);
  if (isSorcery(magicOf(actor), spell)) throw new Refusal("SAGA.Refusal.needsNoSlot", { name: spell.name });
  requirePeace(actor, "SAGA.Refusal.prepareInCombat");
}

/** Into the slot given, counted from 0, or else the lowest free one that will hold it. */
export function prepareSpell(actor: Caster, spell: SpellItem, index?: number): Promise<void> {
  return inMagicTurn(actor, async () => {
    requirePreparable(actor, spell);
    const details = { name: spell.name, level: spell.system.level };
    const slot = index === undefined ? slotToPrepare(magicOf(actor).slots, details.level) : slotAt(actor, index);
    if (!slot) throw new Refusal("SAGA.Refusal.noFreeSlot", details);
    if (slot.level < details.level) throw new Refusal("SAGA.Refusal.slotTooLow", { ...details, slot: slot.level });
    if (slot.state === "active") throw new Refusal("SAGA.Refusal.slotActive");
    await fillSlots(actor, new Map([[slot.index, { state: "prepared", spell: spell.id }]]));
  });
}

/** Each spent slot gets the spell that it last held. */
export function prepareSpentSlots(actor: Caster): Promise<void> {
  return inMagicTurn(actor, async () => {
    const changes = new Map<number, SlotContent>();
    for (const { index, state, spell: id } of magicOf(actor).slots) {
      const spell = spellOf(actor, id);
      if (state !== "spent" || !spell) continue;
      requirePreparable(actor, spell);
      changes.set(index, { state: "prepared", spell: id });
    }
    await fillSlots(actor, changes);
  });
}

export function emptySlot(actor: Caster, index: number): Promise<void> {
  return inMagicTurn(actor, async () => {
    requireOwner(actor);
    requirePeace(actor, "SAGA.Refusal.emptyInCombat");
    await fillSlots(actor, new Map([[slotAt(actor, index).index, { state: "empty", spell: null }]]));
  });
}

/** Ends the spell of the slot given, which is then spent. With no slot, ends a sorcerer's. */
export function endSpell(actor: Caster, index?: number): Promise<void> {
  return inMagicTurn(actor, async () => {
    requireOwner(actor);
    if (index === undefined) return void (await magicOf(actor).sorcerer?.update({ system: { sustained: null } }));
    const { state, spell } = slotAt(actor, index);
    if (state === "active") await fillSlots(actor, new Map([[index, { state: "spent", spell }]]));
  });
}

/** A casting as it is noted. The caster and the targets go by UUID, and the spell by its id. */
interface Cast {
  actor: string;
  spell: string | null;
  slot: number | null;
  targets: string[];
  mode: MessageMode;
}

async function announce(actor: Caster, spell: SpellItem, { targets: uuids, mode }: Cast, id: string): Promise<void> {
  const { name, img, system } = spell;
  const targets = uuids.flatMap((uuid) => tokenAt(uuid) ?? []);
  const from = animationData(participantOf(actor), spell, mode !== "public");
  if (system.assaults.length) {
    const privately = mode === "public" ? undefined : mode;
    await sendAssault({ ...from, id, title: name, chain: system.toObject().assaults, targets, mode: privately });
    return;
  }
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.description ?? "", {
    rollData: actor.getRollData(),
    secrets: false,
    // Each reader's client draws assault links for itself. The GM's would hold secrets.
    custom: false,
  });
  const names = listed(targets.flatMap((token) => (token.hidden ? [] : token.name)));
  const view = { name, img, description, names, level: system.level, link: system.webLink };
  const content = await renderTemplate("magic/spell-card", view);
  if (!(await postMessage({ ...from, _id: id, content }, mode))) throw new Refusal("SAGA.Refusal.notSaved");
}

/** The slot is used only once the card is out, so a refusal costs nothing. */
const casting = defineIntent<Cast>("cast", {
  steps(cast, id) {
    const actor = actorAt(cast.actor);
    const spell = actor && spellOf(actor, cast.spell);
    if (!spell) return [];
    return [() => game.messages.has(id) || announce(actor, spell, cast, id), () => markCast(actor, spell, cast.slot)];
  },
});

export interface Casting {
  /** Which slot, when the spell is prepared in several. */
  slot?: number;
  targets?: readonly TokenDocument.Implementation[];
}

/** Casts a spell that is not aimed. */
export function castSpell(actor: Caster, spell: SpellItem, wanted: Casting = {}): Promise<void> {
  const { targets = targetedTokens() } = wanted;
  return inMagicTurn(actor, async () => {
    requireInWorld(actor);
    await casting.finish();
    const slot = requireCastable(actor, spell, wanted.slot)?.index ?? null;
    const { id, name, system } = spell;
    if (system.extentM !== null) throw new Refusal("SAGA.Refusal.spellAimed", { name });
    if (system.assaults.length && !targets.length) throw new Refusal("SAGA.Refusal.spellTarget", { name });
    const uuids = targets.map(({ uuid }) => uuid);
    await casting.carryOut({ actor: actor.uuid, spell: id, slot, targets: uuids, mode: chosenMessageMode() });
  });
}
