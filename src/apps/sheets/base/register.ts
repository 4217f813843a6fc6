import { SYSTEM_ID } from "../../../foundry/system.ts";

type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

export function registerSheet(documentName: "Actor" | "Item", sheet: SheetClass, ...types: string[]): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    documentName === "Actor" ? Actor : Item,
    SYSTEM_ID,
    sheet,
    { types, makeDefault: true, label: "SAGA.Sheet.label" },
  );
}
