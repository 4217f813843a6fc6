import type { Data, Loose } from "../../../common/loose.ts";
import { renderTemplate } from "../../applications/handlebars.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { Hooks } from "../../hooks.ts";

async function rollsMarkup(message: Loose, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll: Loose) => roll.render({ isPrivate, message })))).join("");
}

function hasElements(html: string): boolean {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.childElementCount > 0;
}

/** `ChatMessage#renderHTML`. A roll that the user may not see keeps its card, but none of its content. */
export async function renderHTML(
  this: Loose,
  { canDelete = game.user.isGM, canClose = false } = {},
): Promise<HTMLElement> {
  const actor = this.constructor.getSpeakerActor(this.speaker);
  const message = this.toObject(false);
  const secrets = actor?.isOwner ?? game.user.isGM;
  message.content = await TextEditor.enrichHTML(this.content, { rollData: actor?.getRollData(), secrets });
  const context: Data = {
    message,
    user: game.user,
    author: this.author,
    alias: this.alias,
    cssClass: [this.whisper.length && "whisper", this.blind && "blind"].filter(Boolean).join(" "),
    isWhisper: this.whisper.length > 0,
    whisperTo: this.whisper.map((id: string) => game.users.get(id)?.name).join(", "),
    time: new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" }),
    canDelete,
    canClose,
  };
  if (this.isRoll && !this.isContentVisible) {
    message.flavor = `${foundry.utils.escapeHTML(this.author.name)} privately rolled some dice`;
    message.content = await rollsMarkup(this, true);
    Object.assign(context, { alias: this.author.name, isWhisper: false });
  } else if (this.isRoll && !hasElements(message.content)) message.content = await rollsMarkup(this, false);

  const template = document.createElement("template");
  template.innerHTML = await renderTemplate("templates/sidebar/chat-message.hbs", context);
  const element = document.adoptNode(template.content.firstElementChild as HTMLElement);
  Hooks.callAll("renderChatMessageHTML", this, element, context);
  return element;
}
