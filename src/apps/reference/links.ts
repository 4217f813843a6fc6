import { isReport } from "../../data/message/report.ts";
import { SagaChatMessage } from "../../documents/chat-message.ts";
import { attempt, t } from "../../foundry/text.ts";
import { openReference } from "./open.ts";

function follow(event: Event): void {
  const topic = (event.target as Element).closest<HTMLElement>("[data-saga-help]")?.dataset.sagaHelp;
  if (topic === undefined) return;
  // A card lies inside the chat log, and both listen.
  event.stopPropagation();
  event.preventDefault();
  void attempt(() => openReference(topic));
}

/** On the element itself, because v14 can move it to another browser window. Listening twice does no harm. */
export function followHelpLinks(element: HTMLElement): void {
  element.addEventListener("click", follow);
}

/** Puts a card's link beside its time stamp, where it takes no room. */
export function linkCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  followHelpLinks(html);
  if (!SagaChatMessage.cards.has(message.type)) return;
  const link = html.ownerDocument.createElement("button");
  Object.assign(link, { type: "button", role: "link", className: "saga-card-help", ariaLabel: t("SAGA.Common.help") });
  link.dataset.sagaHelp = isReport(message) ? message.system.topic : message.type;
  link.innerHTML = `<i class="fa-solid fa-circle-question" inert></i>`;
  html.querySelector(".message-metadata")?.prepend(link);
}
