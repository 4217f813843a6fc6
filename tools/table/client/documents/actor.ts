import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { expandObject, getProperty } from "../../common/objects.ts";
import { Document } from "../data/document.ts";
import { EmbeddedCollectionField, directoryFields, recordFields, typeFields } from "../data/document-fields.ts";
import { EmbeddedDataField, FilePathField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { generation } from "../release.ts";
import { getDocumentClass } from "../uuid.ts";
import { applyChange, changesOf } from "./effect-changes.ts";
import { PrototypeToken } from "./token.ts";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static defineSchema(): Data {
    return {
      ...recordFields(),
      ...directoryFields(),
      img: new FilePathField({
        categories: ["IMAGE"],
        initial: (data: Data) => this.implementation.getDefaultArtwork(data).img,
      }),
      ...typeFields("Actor"),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data: Loose, options?: Data): Data {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  _configure(options: Data): void {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set(), _appliedPhases: new Set() });
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Loose {
    return this.parent;
  }

  get itemTypes(): Record<string, Loose[]> {
    return this.items.documentsByType;
  }

  *allApplicableEffects(): Generator<Loose> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects(): Loose[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  prepareData(): void {
    super.prepareData();
    if (generation >= 14) this.applyActiveEffects("final");
  }

  /** From v14 the effects' bookkeeping is cleared here, so an override must call this. */
  prepareBaseData(): void {
    if (generation < 14) return;
    this.overrides = {};
    this.statuses.clear();
    this._appliedPhases.clear();
  }

  prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (generation < 14) {
      this.overrides = {};
      this.statuses.clear();
    } else {
      if (!phase || this._appliedPhases.has(phase))
        throw new Error(`The effect phase "${phase}" cannot be applied now`);
      this._appliedPhases.add(phase);
    }
    const effects = this.appliedEffects;
    if (phase !== "final")
      for (const status of effects.flatMap((effect) => [...effect.statuses])) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const value = applyChange(this, change);
      if (value !== undefined) foundry.utils.mergeObject(this.overrides, expandObject({ [change.key]: value }));
    }
  }

  getRollData(): Data {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false }: Data = {}): Loose[] {
    const tokens = this.isToken ? [this.token] : [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter(
      (token) => token.actorId === this.id && (token.actorLink || !linked) && [scenes].flat().includes(token.parent),
    );
  }

  getActiveTokens(linked = false, document = false): Loose[] {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ scenes: canvas.scene, linked });
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<Loose> {
    const token = new (getDocumentClass("Token"))({ ...this.prototypeToken.toObject(), actorId: this.id }, options);
    token.updateSource(data);
    return token;
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<Loose> {
    const held = getProperty(this.system, attribute);
    const current = isBar ? held.value : held;
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), held.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(statusId: string, { active, overlay = false }: Data = {}): Promise<Loose> {
    const effectClass = getDocumentClass("ActiveEffect");
    const effect = await effectClass.fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }: Loose) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }: Loose) => id),
        );
      return Boolean(active);
    }
    if (active !== undefined && !active) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effectClass.create(effect, { parent: this, keepId: true });
  }

  _refreshTokenActors(options: Data): void {
    for (const token of this.getDependentTokens()) token._refreshActor(options.render !== false);
  }

  async _preCreate(data: Data, options: Data, user: Loose): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src === Actor.DEFAULT_ICON && this.img)
      this.updateSource({ "prototypeToken.texture.src": this.img });
  }
}
