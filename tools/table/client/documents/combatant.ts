import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { ForeignDocumentField, recordFields, typeFields } from "../data/document-fields.ts";
import { BooleanField, FilePathField, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema(): Data {
    const idOf = (documentName: string): ForeignDocumentField =>
      new ForeignDocumentField({ documentName }, { idOnly: true });
    return {
      ...recordFields(),
      ...typeFields("Combatant", "base"),
      actorId: idOf("Actor"),
      tokenId: idOf("Token"),
      sceneId: idOf("Scene"),
      name: new StringField(),
      img: new FilePathField({ categories: ["IMAGE"] }),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Loose {
    return this.parent;
  }

  get token(): Loose {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Loose {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): Loose[] {
    return game.users.players.filter((user: Loose) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown combatant";
    this.img ||= this.token?.texture.src || this.actor?.img || CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}
