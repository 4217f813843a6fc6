import type { Data } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { recordFields } from "../data/document-fields.ts";
import { DocumentIdField, StringField } from "../data/fields.ts";

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema(): Data {
    const text = (): StringField => new StringField({ required: true, blank: false });
    return { ...recordFields(), key: text(), value: text(), user: new DocumentIdField() };
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings._announce(this, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    game.settings._announce(this, options, userId);
  }
}
