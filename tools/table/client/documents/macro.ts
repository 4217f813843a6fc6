import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { ForeignDocumentField, directoryFields, recordFields } from "../data/document-fields.ts";
import { FilePathField, StringField } from "../data/fields.ts";
import { ChatMessage } from "./chat-message.ts";

const AsyncFunction: Loose = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema(): Data {
    return {
      ...recordFields(),
      ...directoryFields(),
      type: new StringField({ required: true, choices: Object.values(CONST.MACRO_TYPES), initial: "chat" }),
      author: new ForeignDocumentField({ documentName: "User" }, { initial: () => game.user?.id ?? null }),
      img: new FilePathField({ categories: ["IMAGE"], initial: "icons/svg/dice-target.svg" }),
      scope: new StringField({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute({ speaker, actor, token, ...scope }: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn(`You may not run the macro "${this.name}".`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    speaker ??= ChatMessage.getSpeaker({ actor, token });
    token ??= (canvas.ready && canvas.tokens.get(speaker.token)) || null;
    actor ??= token?.actor ?? game.actors.get(speaker.actor) ?? null;
    const variables = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).call(this, ...Object.values(variables));
  }
}
