import { admitTrait, followRenaming } from "../actions/pool/skill-tree.ts";
import { offerTool } from "../apps/base/tools.ts";
import { refreshCards, registerCard } from "../apps/chat/live-card.ts";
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
import { isPoolAttack } from "../queries/pool/fight.ts";
import { actorAt } from "../foundry/actors.ts";
import { registerPoolSettings } from "../settings/pool.ts";
import { openPoolRoll, quickPoolAttack } from "../apps/pool/open.ts";
import { rollPool } from "../actions/pool/rolls.ts";
import { dodgePoolAttack, movePoolHit, placePoolHit, poolAttack, undoPoolAnswer } from "../actions/pool/attack.ts";
import { changeAreaDamage, restAndHeal, rollWillpower, setConscious, tendArea } from "../actions/pool/harm.ts";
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
}

function refreshPrompts(): void {
  refreshCards();
  void ui.combat?.render();
}

function followDocuments(): void {
  // The manifest gives every new token the other game's two bars.
  Hooks.on("preCreateActor", (actor) => {
    if (isPoolCharacter(actor))
      actor.updateSource({ prototypeToken: { bar1: { attribute: null }, bar2: { attribute: null } } });
  });
  Hooks.on("preCreateItem", (item) => admitTrait(item, null));
  Hooks.on("preUpdateItem", (item, changes) => admitTrait(item, changes));
  Hooks.on("updateItem", (item) => void followRenaming(item));
  // Who may roll a location depends on whether a GM is there.
  Hooks.on("userConnected", (user) => void (user.isGM && refreshPrompts()));
  // A sheet shows the attacks that wait for its dodge.
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      if (isPoolAttack(message)) for (const { actor } of message.system.targets) actorAt(actor)?.render();
    });
  }
  // A sheet shows the Willpower roll that a new round brings.
  for (const hook of ["updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ combatants }: Combat.Implementation) => {
      for (const { actor } of combatants) if (isPoolCharacter(actor)) actor.render();
    });
  }
}

export function register(): void {
  registerPoolSettings(refreshPrompts);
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
  offerOnHotbar("poolSkill", (actor, { name }) => actions.rollPool(actor, { skill: name }));
  offerOnHotbar("poolSubSkill", (actor, { name, system: { attribute, skill } }) =>
    actions.rollPool(actor, { attribute, skill, subSkill: name }),
  );
}
