import { registerFieldHelpers } from "../apps/sheets/base/field.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { BelongingSheet } from "../apps/gear/belonging-sheet.ts";
import { CharacterSheet } from "../apps/sheets/character-sheet.ts";
import { CreatureSheet } from "../apps/sheets/creature-sheet.ts";
import { offerOnHotbar, onHotbarDrop, useItem } from "../apps/sheets/hotbar.ts";
import { defaultIconFor, defaultsFor } from "../documents/defaults.ts";
import { SagaItem } from "../documents/item.ts";
import { repeatAttack } from "../apps/attack/open.ts";

export const actions = { useItem };

const ITEM_ICONS = {
  weapon: "systems/saga/icons/broadsword.svg",
  armor: "systems/saga/icons/breastplate.svg",
  shield: "systems/saga/icons/round-shield.svg",
  ammunition: "systems/saga/icons/quiver.svg",
  gear: "systems/saga/icons/knapsack.svg",
};

export function register(): void {
  CONFIG.Item.documentClass = SagaItem;
  registerFieldHelpers();
  registerSheet("Actor", CharacterSheet, "character");
  registerSheet("Actor", CreatureSheet, "creature");
  registerSheet("Item", BelongingSheet, ...Object.keys(ITEM_ICONS));

  defaultsFor("character", { icon: "systems/saga/icons/cowled.svg", token: "linked" });
  defaultsFor("creature", { icon: "systems/saga/icons/wolf-head.svg", token: "unlinked" });
  for (const [type, icon] of Object.entries(ITEM_ICONS)) defaultIconFor(type, icon);
  const points = { bar: ["hp", "dp"], value: [] };
  Object.assign(CONFIG.Actor.trackableAttributes, { character: points, creature: points });

  offerOnHotbar("weapon", (actor, weapon) => repeatAttack(actor, weapon));
  Hooks.on("hotbarDrop", (_hotbar, dragged, slot) => onHotbarDrop(dragged, Number(slot)));
}
