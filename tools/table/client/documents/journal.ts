import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import {
  EmbeddedCollectionField,
  directoryFields,
  nameField,
  ownershipField,
  recordFields,
  sortField,
  typeFields,
} from "../data/document-fields.ts";
import { BooleanField, HTMLField, NumberField, SchemaField } from "../data/fields.ts";

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema(): Data {
    return { ...recordFields(), ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema(): Data {
    return {
      ...recordFields(),
      name: nameField(),
      ...typeFields("JournalEntryPage", "text"),
      title: new SchemaField({
        show: new BooleanField({ initial: true }),
        level: new NumberField({ initial: 1, min: 1, max: 6 }),
      }),
      text: new SchemaField({ content: new HTMLField(), format: new NumberField({ initial: 1 }) }),
      sort: sortField(),
      ownership: ownershipField(CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT),
    };
  }
}
