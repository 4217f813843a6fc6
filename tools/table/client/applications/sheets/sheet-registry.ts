import type { Data, Loose } from "../../../common/loose.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";

interface Registration {
  documentName: string;
  sheetClass: Loose;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];
const sheets = new WeakMap<object, DocumentSheetV2>();

export class DocumentSheetConfig {
  static registerSheet({ documentName }: Loose, _scope: string, sheetClass: Loose, options: Data = {}): void {
    if (!(sheetClass.prototype instanceof DocumentSheetV2)) throw new Error(`${sheetClass.name} is no DocumentSheetV2`);
    registrations.push({ documentName, sheetClass, types: options.types, makeDefault: options.makeDefault });
  }
}

export function sheetOf(document: Loose): DocumentSheetV2 {
  if (!sheets.has(document)) {
    const { documentName, type } = document;
    const offered = registrations.filter(
      (each) => each.documentName === documentName && (each.types?.includes(type) ?? true),
    );
    const chosen = offered.findLast((each) => each.makeDefault) ?? offered.at(-1);
    if (!chosen) throw new Error(`No sheet is registered for a ${documentName} of type ${type}`);
    sheets.set(document, new chosen.sheetClass({ document }));
  }
  return sheets.get(document)!;
}
