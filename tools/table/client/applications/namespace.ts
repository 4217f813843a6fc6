import type { Data } from "../../common/loose.ts";
import { strict } from "../strict.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { createCheckboxInput, createFormGroup, createSelectInput, createTextInput } from "./forms/inputs.ts";
import { HTMLProseMirrorElement } from "./forms/prose-mirror.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { DocumentSheetConfig } from "./sheets/sheet-registry.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { TextEditor } from "./ux/text-editor.ts";

/** Builds `foundry.applications`. */
export function applicationsNamespace(sidebarTabs: Data): Data {
  const groups = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    elements: { HTMLProseMirrorElement },
    fields: { createCheckboxInput, createFormGroup, createSelectInput, createTextInput },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: strict("foundry.applications.sidebar.tabs", sidebarTabs) },
    ux: { DragDrop, TextEditor },
  };
  const guarded = Object.entries(groups).map(([name, group]) => [name, strict(`foundry.applications.${name}`, group)]);
  return strict("foundry.applications", { ...Object.fromEntries(guarded), instances });
}
