import type { Belonging } from "../../data/actor/kit.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";
import type { SectionModule } from "../sheets/base/section.ts";

export class BelongingSheet extends SagaItemSheet<Belonging> {
  protected override layout(): SectionModule<Belonging> {
    return import("./item-sections.ts");
  }
}
