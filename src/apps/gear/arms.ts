import { equip, useLoadout } from "../../actions/gear/equip.ts";
import { ammunitionFor } from "../../queries/attack/arms.ts";
import { loadoutKit } from "../../queries/gear/loadouts.ts";
import type { Character } from "../../data/actor/character.ts";
import { type Equippable, equippablesOf, isEquippable } from "../../data/actor/kit.ts";
import { t } from "../../foundry/text.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { weaponDefense } from "../../rules/gear/gear.ts";
import { equipped, isOtherHand, isSameKit, type Slot, slotOf, SLOTS, slotsFor } from "../../rules/gear/kit.ts";
import { LOADOUTS, mainAttack } from "../../rules/gear/loadouts.ts";
import { launched, stance, thrown } from "../../rules/gear/stance.ts";
import { damageFormula } from "../../rules/attack/damage.ts";
import { bySort, itemAt } from "../sheets/base/controls.ts";
import { itemActions } from "../sheets/base/item-actions.ts";
import type { Section } from "../sheets/base/section.ts";
import { attackActions, upkeepActions } from "../attack/section.ts";
import { outlook } from "./outlook.ts";

function weaponFacts(actor: Character, item: Item.OfType<"weapon">): string[] {
  const weapon = item.system;
  const { physique, kit, stance: standing } = actor.system;
  const { equipment, kind, minStr, proficiency, extentM } = weapon;
  const slot = slotOf(kit, equipment.id);
  const facts: string[] = [];
  if (slot === "off") facts.push(t("SAGA.Arms.defense", { defense: weaponDefense(equipment) }));
  else if (kind !== "launcher") {
    const { power } = slot === "stowed" ? stance(physique, equipped(kit, equipment)) : standing;
    facts.push(t("SAGA.Arms.strikes", { roll: damageFormula(power.total) }));
  }
  if (kind === "launcher") {
    const left = ammunitionFor(actor, item).reduce((total, { system }) => total + system.quantity, 0);
    facts.push(t("SAGA.Arms.shoots", { roll: damageFormula(launched(standing, equipment).power.total) }));
    if (weapon.ammunition) facts.push(t("SAGA.Arms.left", { left }));
  } else if (extentM !== null) {
    facts.push(t("SAGA.Arms.thrown", { roll: damageFormula(thrown(physique, kit, equipment).power.total) }));
    facts.push(t("SAGA.Arms.left", { left: weapon.quantity }));
  }
  if (equipment.dullness) facts.push(t("SAGA.Arms.dull", { dullness: equipment.dullness }));
  if (proficiency) facts.push(t("SAGA.Arms.unpractised", { proficiency }));
  if (minStr !== null && physique.str < minStr) facts.push(t("SAGA.Arms.tooWeak", { minStr }));
  return facts;
}

function factsOf(actor: Character, item: Equippable): string[] {
  const piece = item.system.equipment;
  if (piece.type === "weapon") return weaponFacts(actor, item as Item.OfType<"weapon">);
  if (piece.type === "shield") return [t("SAGA.Arms.defense", { defense: piece.defense })];
  const { protection, coverPercent } = piece;
  return [t(coverPercent < 100 ? "SAGA.Arms.partial" : "SAGA.Arms.protection", { protection, coverPercent })];
}

interface ArmRow {
  id: string | null;
  name: string;
  img: string | null;
  facts: string;
  slots: { pressed: boolean; target: Slot; label: string; outlook: string }[];
  attacks: boolean;
  isDull: boolean;
}

function row(actor: Character, item: Equippable): ArmRow {
  const { physique, kit } = actor.system;
  const piece = item.system.equipment;
  const held = slotOf(kit, piece.id);
  const slots = SLOTS.filter((slot) => slot !== "stowed" && slotsFor(piece).includes(slot)).map((slot) => {
    const pressed = slot === held;
    const target: Slot = pressed ? "stowed" : slot;
    const isSecond = item.system.quantity > 1 && isOtherHand(kit, piece, target);
    const change = outlook(physique, kit, equipped(kit, isSecond ? { ...piece, id: "second" } : piece, target));
    return {
      pressed,
      target,
      label: t(`SAGA.Slot.${slot}`),
      outlook: pressed ? t("SAGA.Arms.stow", { change }) : change,
    };
  });
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    facts: factsOf(actor, item).join(" · "),
    slots,
    attacks: piece.type === "weapon" && item.system.quantity > 0,
    isDull: piece.type === "weapon" && piece.dullness > 0,
  };
}

function loadouts(actor: Character): { id: string; label: string; numbers: string; pressed: boolean }[] {
  return LOADOUTS.flatMap((id) => {
    const kit = loadoutKit(actor, id);
    if (!kit) return [];
    const { accuracy, power } = mainAttack(actor.system.physique, kit);
    return {
      id,
      label: t(`SAGA.Loadout.${id}`, { main: kit.main?.name ?? "", off: kit.off?.name ?? "" }),
      numbers: t("SAGA.Loadout.numbers", { accuracy, roll: damageFormula(power) }),
      pressed: isSameKit(kit, actor.system.kit),
    };
  });
}

export const armsSection: Section<Character> = {
  template: "gear/arms",
  tab: "fight",
  order: 10,
  view(actor) {
    const { main } = actor.system.kit;
    const { weapon, shield, armor } = actor.itemTypes;
    return {
      loadouts: loadouts(actor),
      arms: bySort<Equippable>([...weapon, ...shield, ...armor]).map((item) => row(actor, item)),
      isEmpty: !equippablesOf(actor).length,
      bareHands: !main || main.kind === "launcher" ? damageFormula(actor.system.stance.power.total) : null,
    };
  },
  actions: {
    ...itemActions,
    ...attackActions,
    ...upkeepActions,
    loadout: (actor, { dataset }) => useLoadout(actor, requireOneOf("loadout", dataset.loadout, LOADOUTS)),
    equip(actor, button) {
      const item = itemAt(actor, button);
      return isEquippable(item) && equip(actor, item, requireOneOf("slot", button.dataset.slot, SLOTS));
    },
  },
};
