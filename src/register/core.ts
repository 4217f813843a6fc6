import { registerHelpers } from "../apps/base/handlebars.ts";
import { addToolboxButton } from "../apps/base/toolbox.ts";
import { forgetCard, refreshCards } from "../apps/chat/live-card.ts";
import { CharacterData } from "../data/actor/character.ts";
import { CreatureData } from "../data/actor/creature.ts";
import { AmmunitionData } from "../data/item/ammunition.ts";
import { ArmorData } from "../data/item/armor.ts";
import { DisciplineData } from "../data/item/discipline.ts";
import { GearData } from "../data/item/gear.ts";
import { ShieldData } from "../data/item/shield.ts";
import { SpellData } from "../data/item/spell.ts";
import { WeaponData } from "../data/item/weapon.ts";
import { registerModels } from "../data/models.ts";
import { DamageRoll } from "../dice/damage-roll.ts";
import { SagaRoll } from "../dice/saga-roll.ts";
import { SagaActor } from "../documents/actor.ts";
import { SagaChatMessage } from "../documents/chat-message.ts";
import { t } from "../foundry/text.ts";
import { Refusal } from "../rules/refusal.ts";
import { loadTemplates } from "../foundry/system.ts";
import { FORMAT_2 } from "../actions/migration/formats.ts";
import { migrations } from "../data/format.ts";
import { followEffects } from "../actions/health/conditions.ts";

export function register(): void {
  Refusal.wording = t;
  migrations.push(FORMAT_2);
  void loadTemplates();
  registerHelpers();
  CONFIG.Actor.documentClass = SagaActor;
  CONFIG.ChatMessage.documentClass = SagaChatMessage;
  registerModels("Actor", CharacterData, CreatureData);
  registerModels("Item", WeaponData, ArmorData, ShieldData, AmmunitionData, GearData, SpellData, DisciplineData);
  // The first is what `/r` uses. Foundry's own stays listed, so that rolls which modules make still load.
  CONFIG.Dice.rolls.unshift(SagaRoll, DamageRoll);

  Hooks.on("updateActor", (actor) => {
    // Unlinked tokens inherit from a sidebar actor, and their cards are filed under their own UUIDs.
    refreshCards(actor.isToken || actor.prototypeToken.actorLink ? actor.uuid : undefined);
  });
  Hooks.on("deleteChatMessage", ({ id }) => forgetCard(id ?? ""));
  for (const name of ["Item", "ActiveEffect"] as const) {
    type Changed = Parameters<typeof followEffects>[0];
    Hooks.on(`create${name}`, (changed: Changed, _options: object, userId: string) => followEffects(changed, userId));
    Hooks.on(`delete${name}`, (changed: Changed, _options: object, userId: string) => followEffects(changed, userId));
    Hooks.on(`update${name}`, (changed: Changed, _changes: object, _options: object, userId: string) =>
      followEffects(changed, userId),
    );
  }
  Hooks.on("renderActorDirectory", (_directory, element) => addToolboxButton(element));
  Hooks.on("renderItemDirectory", (_directory, element) => addToolboxButton(element));
  Hooks.on("saga.rulesChanged", () => refreshCards());
}
