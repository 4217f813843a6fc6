import { AmmunitionData } from "../../data/item/ammunition.ts";
import { ArmorData } from "../../data/item/armor.ts";
import { ArmyData } from "../../data/actor/army.ts";
import { AssaultData } from "../../data/message/assault.ts";
import { AwardData } from "../../data/message/award.ts";
import { CreatureData } from "../../data/actor/creature.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { DisciplineData } from "../../data/item/discipline.ts";
import { FORMAT_2 } from "../../actions/migration/format-2.ts";
import { GearData } from "../../data/item/gear.ts";
import { PoolArmorData } from "../../data/item/pool-items.ts";
import { PoolAttackData } from "../../data/message/pool-messages.ts";
import { PoolCharacterData } from "../../data/actor/pool-character.ts";
import { PoolGearData } from "../../data/item/pool-items.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { PoolRollData } from "../../data/message/pool-messages.ts";
import { PoolSkillData } from "../../data/item/pool-items.ts";
import { PoolSubSkillData } from "../../data/item/pool-items.ts";
import { PoolWeaponData } from "../../data/item/pool-items.ts";
import { ProposalData } from "../../data/message/proposal.ts";
import { ReportData } from "../../data/message/report.ts";
import { SagaActor } from "../../documents/actor.ts";
import { SagaChatMessage } from "../../documents/chat-message.ts";
import { SagaCombat } from "../../documents/combat.ts";
import { SagaCombatant } from "../../documents/combatant.ts";
import { SagaItem } from "../../documents/item.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import { SagaScene } from "../../documents/scene.ts";
import { ShieldData } from "../../data/item/shield.ts";
import { SkillRequestData } from "../../data/message/skill.ts";
import { SkillRollData } from "../../data/message/skill.ts";
import { SpellData } from "../../data/item/spell.ts";
import { WeaponData } from "../../data/item/weapon.ts";
import { askToEnd } from "../../apps/encounter/end-dialog.ts";
import { attempt } from "../../foundry/text.ts";
import { awaitAnswers } from "../../queries/record.ts";
import { awaitAssaults } from "../../queries/assault/threats.ts";
import { awaitTreatments } from "../../queries/health/treatment.ts";
import { changePoints } from "../../actions/health/health.ts";
import { exchangeOf } from "../../queries/pool/fight.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { migrations } from "../../data/format.ts";
import { registerModels } from "../../data/models.ts";
import { CharacterData } from "../../data/actor/character.ts";
// Whoever joins must be able to finish these, though their tools load on first use.
import "../../actions/mass/battle-intents.ts";
import "../../actions/tables/save-list.ts";

export function registerDocuments(): void {
  migrations.push(FORMAT_2);
  Object.assign(CONFIG, { SAGA: { migrations } });

  CONFIG.Actor.documentClass = SagaActor;
  CONFIG.Item.documentClass = SagaItem;
  CONFIG.ChatMessage.documentClass = SagaChatMessage;
  CONFIG.Combat.documentClass = SagaCombat;
  CONFIG.Combatant.documentClass = SagaCombatant;
  CONFIG.Scene.documentClass = SagaScene;
  SagaActor.onPointsTyped = (actor, points, change) => attempt(() => changePoints(actor, points, change));
  SagaCombat.askToEnd = askToEnd;

  registerModels("Actor", CharacterData, CreatureData, PoolCharacterData, ArmyData);
  registerModels("Item", WeaponData, ArmorData, ShieldData, AmmunitionData, GearData, SpellData, DisciplineData);
  registerModels("Item", PoolSkillData, PoolSubSkillData, PoolWeaponData, PoolArmorData, PoolGearData);
  registerModels("ChatMessage", AssaultData, AwardData, ProposalData, SkillRollData, SkillRequestData, ReportData);
  registerModels("ChatMessage", PoolRollData, PoolAttackData);

  const points = { bar: ["hp", "dp"], value: [] };
  Object.assign(CONFIG.Actor.trackableAttributes, {
    character: points,
    creature: points,
    poolCharacter: { bar: [], value: [] },
    army: { bar: [], value: ["soldiers"] },
  });

  // The first is what `/r` uses. Foundry's own stays listed, so that rolls which modules make still load.
  CONFIG.Dice.rolls.unshift(SagaRoll, DamageRoll);
  CONFIG.Dice.rolls.push(PoolRoll);

  awaitAssaults();
  awaitTreatments();
  awaitAnswers("poolAttack", {
    targets: ({ system }) => system.targets.map(({ actor }) => actor),
    // A dodge, and then the blow.
    mostAnswers: () => 2,
    waits: (message, actor) => isPoolCharacter(actor) && exchangeOf(message, actor).waitsFor !== null,
  });
}
