import { admitTrait } from "../actions/pool/skill-tree.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { POOL_ITEM_TYPES, PoolCharacterSheet, PoolItemSheet } from "../apps/pool/sheets.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { offerOnHotbar } from "../apps/sheets/hotbar.ts";
import { isPoolCharacter, PoolCharacterData } from "../data/actor/pool-character.ts";
import {
  PoolArmorData,
  PoolGearData,
  PoolSkillData,
  PoolSubSkillData,
  PoolWeaponData,
} from "../data/item/pool-items.ts";
import { PoolAttackData, PoolRollData } from "../data/message/pool-messages.ts";
import { registerModels } from "../data/models.ts";
import { PoolRoll } from "../dice/pool-roll.ts";
import { defaultIconFor, defaultsFor } from "../documents/defaults.ts";
import { pathOf } from "../queries/pool/character.ts";
import { exchangeOf } from "../queries/pool/fight.ts";
import { awaitAnswers } from "../queries/record.ts";
import { actorAt } from "../foundry/actors.ts";
import { registerPoolSettings } from "../settings/pool.ts";
import { openPoolRoll, quickPoolAttack } from "../apps/pool/open.ts";
import { rollPool } from "../actions/pool/rolls.ts";
import { dodgePoolAttack, movePoolHit, placePoolHit, poolAttack, undoPoolAnswer } from "../actions/pool/attack.ts";
import { changeAreaDamage, tendArea } from "../actions/pool/harm.ts";
import { restAndHeal, rollWillpower, setConscious } from "../actions/pool/consciousness.ts";
import { finishDeletedPoolAttack } from "../actions/pool/finish-attack.ts";
import { removeBars } from "../actions/pool/build.ts";
import { redrawDefenders, redrawPoolCombatants, redrawPoolPrompts } from "../apps/pool/redraws.ts";
import { rollCard } from "../apps/pool/roll-card.ts";
import { attackCard } from "../apps/pool/attack-card.ts";

export const actions = {
  rollPool,
  poolAttack,
  dodgePoolAttack,
  placePoolHit,
  movePoolHit,
  undoPoolAnswer,
  rollWillpower,
  changeAreaDamage,
  tendArea,
  restAndHeal,
  setConscious,
};

function registerTypes(): void {
  registerModels("Actor", PoolCharacterData);
  registerModels("Item", PoolSkillData, PoolSubSkillData, PoolWeaponData, PoolArmorData, PoolGearData);
  registerModels("ChatMessage", PoolRollData, PoolAttackData);
  registerSheet("Actor", PoolCharacterSheet, "poolCharacter");
  registerSheet("Item", PoolItemSheet, ...POOL_ITEM_TYPES);
  defaultsFor("poolCharacter", { icon: "systems/saga/icons/character.svg", token: "linked" });
  Object.assign(CONFIG.Actor.trackableAttributes, { poolCharacter: { bar: [], value: [] } });
  defaultIconFor("poolSkill", "systems/saga/icons/rolling-dices.svg");
  defaultIconFor("poolSubSkill", "systems/saga/icons/rolling-dices.svg");
  defaultIconFor("poolWeapon", "systems/saga/icons/saber-and-pistol.svg");
  defaultIconFor("poolArmor", "systems/saga/icons/armor-vest.svg");
  defaultIconFor("poolGear", "systems/saga/icons/backpack.svg");
}

function registerCards(): void {
  registerCard("poolRoll", rollCard);
  registerCard(
    "poolAttack",
    attackCard,
    ({ system }) => system.successes > 0 && system.targets.some(({ actor }) => actorAt(actor)?.isOwner),
  );
  awaitAnswers("poolAttack", {
    targets: ({ system }) => system.targets.map(({ actor }) => actor),
    waits: (message, actor) => isPoolCharacter(actor) && exchangeOf(message, actor).waitsFor !== null,
  });
}

function followDocuments(): void {
  Hooks.on("preCreateActor", (actor) => removeBars(actor));
  Hooks.on("preCreateItem", (item) => admitTrait(item, null));
  Hooks.on("preUpdateItem", (item, changes) => admitTrait(item, changes));
  Hooks.on("userConnected", (user) => void (user.isGM && redrawPoolPrompts()));
  Hooks.on("createChatMessage", (message) => redrawDefenders(message));
  Hooks.on("deleteChatMessage", (message) => redrawDefenders(message));
  Hooks.on("deleteChatMessage", finishDeletedPoolAttack);
  Hooks.on("updateCombat", (combat) => redrawPoolCombatants(combat));
  Hooks.on("deleteCombat", (combat) => redrawPoolCombatants(combat));
}

export function register(): void {
  registerPoolSettings(redrawPoolPrompts);
  registerTypes();
  registerCards();
  followDocuments();
  CONFIG.Dice.rolls.push(PoolRoll);
  offerTool({
    id: "pool",
    icon: "fa-solid fa-dice",
    label: "SAGA.Pool.tool",
    game: "pool",
    open: () => openPoolRoll({}),
  });
  offerOnHotbar("poolWeapon", (actor, weapon) => quickPoolAttack(actor, weapon));
  offerOnHotbar("poolSkill", (actor, skill) => rollPool(actor, pathOf(skill)));
  offerOnHotbar("poolSubSkill", (actor, subSkill) => rollPool(actor, { ...pathOf(subSkill), title: subSkill.name }));
}
