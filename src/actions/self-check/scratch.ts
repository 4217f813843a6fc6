import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { SCRATCH_FLAG } from "./leftovers.ts";

/** How a message would have gone out, had it not been kept from the table. */
export interface Addressed {
  whisper: (string | null)[];
  blind: boolean;
  /** The whole message, rolls included, as it would have been sent. */
  json: string;
}

/** Makes the self-check's temporary documents, none of which a player can see or hear. */
export class Scratch {
  /** Every document bears it, and so does every message about one. */
  readonly name = `${t("SAGA.SelfCheck.title")} ${foundry.utils.randomID(6)}`;
  lastPosted?: Addressed;
  #scene?: Promise<Scene.Stored>;
  #closed = false;

  /** The hook outlives the check, because a step that has run out of time may still post. */
  constructor() {
    Hooks.on("preCreateChatMessage", (message) => this.#keepPrivate(message));
  }

  close(): void {
    this.#closed = true;
  }

  async actor<Type extends Actor.SubType>(type: Type, data: object = {}): Promise<Actor.OfType<Type>> {
    const prototypeToken = { name: this.name, actorLink: false, sight: { enabled: false } };
    const actor = await Actor.implementation.create({ ...data, ...this.#marks(), type, prototypeToken });
    return this.#made("Actor", actor) as Actor.OfType<Type>;
  }

  async item(type: Item.SubType, data: object = {}): Promise<Item.Implementation> {
    return this.#made("Item", await Item.implementation.create({ ...data, ...this.#marks(), type }));
  }

  /** The first actor of one of the system's compendia. */
  async imported(packName: string): Promise<Actor.Implementation> {
    const [shipped] = (await game.packs.get(`${SYSTEM_ID}.${packName}`)?.getDocuments()) ?? [];
    const source = game.actors.fromCompendium(this.#made(packName, shipped) as Actor.Implementation);
    const prototypeToken = { ...source.prototypeToken, name: this.name };
    return this.#made("Actor", await Actor.implementation.create({ ...source, ...this.#marks(), prototypeToken }));
  }

  /** An encounter on the tokens' scene. It is not made active, which would put the GM's own aside. */
  async combat(tokens: TokenDocument.Implementation[]): Promise<Combat.Stored> {
    const scene = (await this.#scene)?.id;
    const combatants = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene, actorId, hidden }));
    const { flags } = this.#marks();
    return this.#made("Combat", await Combat.implementation.create({ flags, scene, combatants, active: false }));
  }

  /** A token on a scene that no player is shown. */
  async token(actor: Actor.Implementation, data: TokenDocument.CreateData = {}): Promise<TokenDocument.Implementation> {
    const scene = await (this.#scene ??= this.#newScene());
    const token = await actor.getTokenDocument({ x: 0, y: 0, ...data });
    const [placed] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    return this.#made("Token", placed);
  }

  /** Foundry would make a world's first scene the active one. */
  async #newScene(): Promise<Scene.Stored> {
    return this.#made(
      "Scene",
      await Scene.implementation.create({ ...this.#marks(), active: false, navigation: false }),
    );
  }

  #marks(): { name: string; flags: object } {
    if (this.#closed) throw new Error(t("SAGA.SelfCheck.over"));
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const marks = { name: this.name, ownership, folder: null, [SCRATCH_FLAG]: game.user.id };
    return foundry.utils.expandObject(marks) as { name: string; flags: object };
  }

  #made<T>(what: string, document: T | undefined): T {
    if (!document) throw new Error(t("SAGA.SelfCheck.notMade", { what }));
    return document;
  }

  /** Foundry tells everyone that a private roll was made, and modules throw its dice, so the rolls are taken out. */
  #keepPrivate(message: ChatMessage.Implementation): boolean {
    const source = message.toObject();
    const json = JSON.stringify(source);
    // Without its quotes, since a token's name may have a number after it.
    if (!json.includes(JSON.stringify(this.name).slice(1, -1))) return true;
    this.lastPosted = { whisper: source.whisper, blind: source.blind, json };
    const marks = foundry.utils.expandObject({ [SCRATCH_FLAG]: game.user.id });
    message.updateSource({ ...marks, whisper: [game.user.id], blind: false, rolls: [], sound: null });
    return !this.#closed;
  }
}
