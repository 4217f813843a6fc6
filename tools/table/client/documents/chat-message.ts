import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { ForeignDocumentField, recordFields, typeFields } from "../data/document-fields.ts";
import {
  ArrayField,
  BooleanField,
  FilePathField,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { generation, warnDeprecated } from "../release.ts";

const IMMEDIATE_ROLL = /\[\[[^/].*?\]{2,3}/g;
const AUDIENCES_BY_ROLL_MODE: Data = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

class RollField extends StringField {
  _cast(roll: unknown): string {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }

  _validateText(json: string): void {
    if (!JSON.parse(json).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }

  initialize(json: string): Loose {
    return JSON.parse(json);
  }
}

function address(data: Data, audience: string): Data {
  if (audience === "self") data.whisper = [game.user.id];
  else if (audience === "public" || audience === "ic") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = audience === "blind";
  return data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema(): Data {
    const idOf = (documentName: string): ForeignDocumentField =>
      new ForeignDocumentField({ documentName }, { idOnly: true });
    return {
      ...recordFields(),
      ...typeFields("ChatMessage", "base"),
      style: new NumberField({ required: true, choices: Object.values(CONST.CHAT_MESSAGE_STYLES), initial: 0 }),
      author: new ForeignDocumentField({ documentName: "User" }, { nullable: false, initial: () => game.user.id }),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: idOf("Scene"),
        actor: idOf("Actor"),
        token: idOf("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(idOf("User")),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField({ required: true, blank: false })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    if (generation >= 14) warnDeprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    const mode = rollMode === "roll" ? game.settings.get("core", "rollMode") : rollMode;
    if (!Object.hasOwn(AUDIENCES_BY_ROLL_MODE, mode)) throw new Error(`"${mode}" is not a roll mode`);
    return address(data, AUDIENCES_BY_ROLL_MODE[mode]);
  }

  static applyMode(data: Data, mode: string = game.settings.get("core", "messageMode")): Data {
    if (!Object.hasOwn(CONFIG.ChatMessage.modes, mode)) throw new Error(`"${mode}" is not a message mode`);
    return address(data, mode);
  }

  static getWhisperRecipients(name: string): Loose[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user: Loose) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user: Loose) =>
      [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted),
    );
  }

  /** A token speaks under its own name. An actor with no token to hand speaks under the actor's true name. */
  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    token = token?.document ?? token ?? actor?.token;
    if (!token && actor) token = actor.getActiveTokens(false, true)[0];
    else if (!token) token = canvas.ready ? canvas.tokens.controlled[0]?.document : undefined;
    if (token)
      return {
        scene: token.parent?.id ?? null,
        token: token.id,
        actor: token.actor?.id ?? null,
        alias: alias || token.name,
      };
    actor ??= game.user.character;
    return {
      scene: (scene ?? canvas.scene)?.id ?? null,
      token: null,
      actor: actor?.id ?? null,
      alias: alias || (actor ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker: Data): Loose {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get speakerActor(): Loose {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. Being a GM gives no sight of a whisper. */
  get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll: Loose) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  async _preCreate(data: Data, options: Data, user: Loose): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // An inline roll is made once, by its author, so that everyone sees the same result.
    let { content } = this;
    for (const [expression] of this.content.matchAll(IMMEDIATE_ROLL)) {
      const anchor = await foundry.applications.ux.TextEditor.enrichHTML(expression, { rollData: this.getRollData() });
      content = content.replace(expression, () => anchor);
    }
    this.updateSource({ content });
    if (generation >= 14 && options.messageMode) this.applyMode(options.messageMode);
    else if (options.rollMode && this.isRoll) this.applyRollMode(options.rollMode);
  }
}

if (generation < 14)
  for (const holder of [ChatMessage, ChatMessage.prototype]) Reflect.deleteProperty(holder, "applyMode");
