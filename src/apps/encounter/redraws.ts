import { isFighter } from "../../data/actor/fighter.ts";
import { isAssault } from "../../data/message/assault.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import { redrawMessage } from "../../platform/chat.ts";
import { isCardShown, refreshCards } from "../chat/live-card.ts";
import { addEngagementLayer, drawEngagements } from "./engagement-lines.ts";
import { answeredMessage } from "../../data/record.ts";

const ITEM_HOOKS = ["createItem", "updateItem", "deleteItem"] as const;
const EFFECT_HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
const MESSAGE_HOOKS = ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const;
const FIGHT_HOOKS = ["updateActor", "createCombatant", "updateCombatant", "deleteCombatant", "deleteCombat"] as const;
const LOSS_HOOKS = ["deleteActor", "deleteToken", "deleteScene"] as const;

/** Cards, the tracker, sheets and the map show what is derived from other documents, so Foundry cannot know to redraw them. */
export function followTheFight(): void {
  const redrawMap = foundry.utils.debounce(drawEngagements, 20);
  const redrawTracker = foundry.utils.debounce(() => void (game.ready && ui.combat.render()), 20);
  const fightChanged = (): void => {
    redrawTracker();
    redrawMap();
  };
  const actorChanged = (actor: Actor.Implementation | null | undefined): void => {
    if (actor) refreshCards(actor.uuid);
    fightChanged();
  };
  const itemChanged = (item: Item.Implementation): void => actorChanged(item.actor);
  const effectChanged = ({ parent }: ActiveEffect.Implementation): void =>
    actorChanged(parent?.documentName === "Item" ? parent.actor : parent);
  const messageChanged = (message: ChatMessage.Implementation): void => {
    if (isAssault(message)) for (const { target } of message.system.blows) actorAt(target.actor)?.render();
    fightChanged();
  };

  for (const hook of ITEM_HOOKS) Hooks.on(hook, itemChanged);
  for (const hook of EFFECT_HOOKS) Hooks.on(hook, effectChanged);
  for (const hook of MESSAGE_HOOKS) Hooks.on(hook, messageChanged);
  for (const hook of FIGHT_HOOKS) Hooks.on(hook, fightChanged);
  for (const hook of LOSS_HOOKS) Hooks.on(hook, () => refreshCards());
  Hooks.on("updateToken", (token, changed) => {
    if (["hidden", "name", "disposition"].some((field) => field in changed)) actorChanged(token.actor);
  });
  // A secret roll that fails may bring a shock to a player who has not been shown its card.
  Hooks.on("updateActor", (_actor, changed) => {
    const message = answeredMessage(changed);
    if (game.ready && isAssault(message) && message.visible && !isCardShown(message.id ?? ""))
      void redrawMessage(message);
  });
  // A wound's row counts down to a death, or to the end of a cast.
  Hooks.on("updateWorldTime", () => {
    for (const actor of everyActor()) if (isFighter(actor) && actor.system.wounds.length) actor.render();
  });
  Hooks.on("updateCombat", redrawMap);
  Hooks.on("refreshToken", redrawMap);
  Hooks.on("canvasReady", addEngagementLayer);
}
