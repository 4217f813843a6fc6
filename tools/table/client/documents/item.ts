import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { EmbeddedCollectionField, directoryFields, recordFields, typeFields } from "../data/document-fields.ts";
import { FilePathField } from "../data/fields.ts";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema(): Data {
    return {
      ...recordFields(),
      ...directoryFields(),
      img: new FilePathField({
        categories: ["IMAGE"],
        initial: (data: Data) => this.implementation.getDefaultArtwork(data).img,
      }),
      ...typeFields("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Loose {
    return this.parent;
  }

  get transferredEffects(): Loose[] {
    return this.effects.filter((effect: Loose) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}
