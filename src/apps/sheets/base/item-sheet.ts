import type { SectionModule } from "./section.ts";
import { sectioned, type SheetOptions } from "./sheet.ts";

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it exists only to type the mixin
declare abstract class SectionedItemSheet<Doc> extends foundry.applications.sheets.ItemSheetV2 {
  protected abstract layout(): SectionModule<Doc>;
}

const Base = sectioned(foundry.applications.sheets.ItemSheetV2) as typeof SectionedItemSheet;

export abstract class SagaItemSheet<Doc> extends Base<Doc> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 560, height: "auto" } };
}
