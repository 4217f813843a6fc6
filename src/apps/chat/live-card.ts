import { SagaChatMessage } from "../../documents/chat-message.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { onButtons } from "../base/buttons.ts";
import { morphInto } from "../base/morph.ts";

/** A chat card drawn for each user from a message that never changes and from the actors that it is about. */
export interface LiveCard<Message> {
  template: string;
  /** Plain data, holding nothing that this user may not see. Mind `message.isContentVisible`. */
  view(message: Message): object;
  /** The UUIDs of the actors whose changes can change the view. */
  watches?(message: Message): string[];
  /** What each `data-action` button does. */
  actions?: Record<string, (message: Message, button: HTMLElement) => unknown>;
}

/** One message can be in the sidebar, a pop-out and a notification at once. */
interface Shown {
  elements: Set<WeakRef<HTMLElement>>;
  redraw(): Promise<void>;
}

const shownByMessage = new Map<string, Shown>();
const messagesByActor = new Map<string, Set<string>>();

function show<Message>(card: LiveCard<Message>, message: Message): Shown {
  const drawn = new WeakMap<HTMLElement, string>();
  const elements = new Set<WeakRef<HTMLElement>>();
  let latest = Promise.resolve();
  const draw = async (): Promise<void> => {
    const view = card.view(message);
    const signature = JSON.stringify(view);
    for (const reference of elements) if (!reference.deref()) elements.delete(reference);
    const stale = [...elements]
      .flatMap((reference) => reference.deref() ?? [])
      .filter((element) => drawn.get(element) !== signature);
    if (!stale.length) return;
    const html = await renderTemplate(card.template, view);

    for (const element of stale) {
      morphInto(element, html);
      drawn.set(element, signature);
    }
  };
  return { elements, redraw: () => (latest = latest.then(draw, draw)) };
}

/** `concerns` shows a whisper to a user who has to answer it. */
export function registerCard<Type extends ChatMessage.SubType>(
  type: Type,
  card: LiveCard<ChatMessage.OfType<Type>>,
  concerns?: (message: ChatMessage.OfType<Type>) => boolean,
): void {
  const typed = (message: ChatMessage.Implementation): ChatMessage.OfType<Type> => message as ChatMessage.OfType<Type>;
  SagaChatMessage.cards.set(type, {
    concerns: (message) => concerns?.(typed(message)) ?? false,
    async render(message, html) {
      const id = message.id ?? "";
      const element = html.ownerDocument.createElement("div");
      element.className = "saga saga-card";
      onButtons(element, (action, button) => card.actions?.[action]?.(typed(message), button));

      const shown = shownByMessage.get(id) ?? show(card, typed(message));
      shownByMessage.set(id, shown);
      shown.elements.add(new WeakRef(element));
      for (const uuid of card.watches?.(typed(message)) ?? []) {
        messagesByActor.set(uuid, (messagesByActor.get(uuid) ?? new Set()).add(id));
      }
      await shown.redraw();
      html.querySelector(".message-content")?.replaceChildren(element);
    },
  });
}

/** Redraws the cards about one actor, or every card. Those whose view is unchanged are left alone. */
export function refreshCards(actorUuid?: string): void {
  const ids = actorUuid === undefined ? shownByMessage.keys() : (messagesByActor.get(actorUuid) ?? []);
  for (const id of ids) void shownByMessage.get(id)?.redraw();
}

export function forgetCard(messageId: string): void {
  shownByMessage.delete(messageId);
  for (const ids of messagesByActor.values()) ids.delete(messageId);
}

export function isCardShown(messageId: string): boolean {
  return shownByMessage.has(messageId);
}
