import { WORLD_COLLECTIONS } from "../../common/hierarchy.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { directoryFields, recordFields } from "../data/document-fields.ts";
import { StringField } from "../data/fields.ts";
import { worldCollection } from "../uuid.ts";

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema(): Data {
    const { name, folder, sort } = directoryFields();
    const type = new StringField({ required: true, choices: Object.keys(WORLD_COLLECTIONS) });
    return { ...recordFields(), name, folder, sort, type, color: new StringField({ nullable: true, initial: null }) };
  }

  get contents(): Loose[] {
    if (this.pack) return this.compendium.index.filter(({ folder }: Data) => folder === this.id);
    return worldCollection(this.type).filter((document: Loose) => document.folder === this);
  }
}
