import { isSorcery, magicOf, requireCastable, requireCaster, spellOf } from "../../queries/magic/magic.ts";
import type { SpellItem } from "../../data/item/spell.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import { targetedTokens } from "../../foundry/actors.ts";
import { postMessage } from "../../platform/chat.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { type SlotContent, slotToPrepare, type SpellSlot } from "../../rules/magic/magic.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { sendAssault } from "../assault/assault.ts";
import { fillSlots, inMagicTurn, markCast } from "./magic.ts";
import { requireOwner } from "../permission.ts";

type Caster = Actor.Implementation;

/** Copies a spell from a compendium or the world. The GM may give one that is too hard. */
export function learnSpell(actor: Caster, spell: SpellItem): Promise<void> {
  return inMagicTurn(actor, async () => {
    requireOwner(actor);
    requireAcquirable(actor, spell);
    await actor.createEmbeddedDocuments("Item", [game.items.fromCompendium(spell, { clearFolder: true })]);
  });
}

function slotAt(actor: Caster, index: number): SpellSlot {
  const slot = magicOf(actor).slots[index];
  if (!slot) throw new Refusal("SAGA.Refusal.noSlot");
  return slot;
}

function requirePreparable(actor: Caster, spell: SpellItem): void {
  requireCaster(actor, spell);
  if (isSorcery(magicOf(actor), spell)) throw new Refusal("SAGA.Refusal.needsNoSlot", { name: spell.name });
  const fighting = game.combat?.started && game.combat.combatants.some((other) => other.actor?.uuid === actor.uuid);
  if (fighting && !game.user.isGM) throw new Refusal("SAGA.Refusal.prepareInCombat");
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

async function announce(
  actor: Caster,
  spell: SpellItem,
  targets: readonly TokenDocument.Implementation[],
): Promise<void> {
  const { name, img, system } = spell;
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.description ?? "", {
    secrets: false,
    // Each reader's client draws assault links for itself. The GM's would hold secrets.
    custom: false,
  });
  const names = targets.flatMap((token) => (token.hidden ? [] : token.name)).join(", ");
  const view = { name, img, description, names, level: system.level, link: system.webLink };
  const content = await renderTemplate("magic/spell-card", view);
  if (!(await postMessage({ speaker: speakerOf(participantOf(actor)), content })))
    throw new Refusal("SAGA.Refusal.notSaved");
}

export interface Casting {
  /** Which slot, when the spell is prepared in several. */
  slot?: number;
  targets?: readonly TokenDocument.Implementation[];
}

/** Casts a spell that is not aimed. Its slot is used only once the card is out, so a refusal costs nothing. */
export function castSpell(actor: Caster, spell: SpellItem, casting: Casting = {}): Promise<void> {
  return inMagicTurn(actor, async () => {
    const slot = requireCastable(actor, spell, casting.slot);
    const { name, system } = spell;
    const { targets = targetedTokens() } = casting;
    if (system.extentM !== null) throw new Refusal("SAGA.Refusal.spellAimed", { name });
    if (!system.assaults.length) await announce(actor, spell, targets);
    else if (!targets.length) throw new Refusal("SAGA.Refusal.spellTarget", { name });
    else
      await sendAssault({
        title: name,
        chain: system.toObject().assaults,
        targets,
        speaker: speakerOf(participantOf(actor)),
      });
    await markCast(actor, spell, slot?.index ?? null);
  });
}
