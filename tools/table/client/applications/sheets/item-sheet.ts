import type { Data, Loose } from "../../../common/loose.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Loose {
    return this.document;
  }

  get actor(): Loose {
    return this.document.actor;
  }
}
