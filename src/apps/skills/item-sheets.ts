import type { DisciplineItem } from "../../data/item/discipline.ts";
import type { SpellItem } from "../../data/item/spell.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";
import type { SectionModule } from "../sheets/base/section.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";

export class DisciplineSheet extends SagaItemSheet<DisciplineItem> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 620, height: 660 } };

  protected override layout(): SectionModule<DisciplineItem> {
    return import("./discipline-sections.ts");
  }
}

export class SpellSheet extends SagaItemSheet<SpellItem> {
  protected override layout(): SectionModule<SpellItem> {
    return import("../magic/spell-sections.ts");
  }
}
