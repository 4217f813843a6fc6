import { saveField } from "../../../actions/fields.ts";
import { mayInspect } from "../../../foundry/actors.ts";
import { templatePath } from "../../../foundry/system.ts";
import { saveEditor } from "../../../platform/windows.ts";
import { actions, type Buttons, guardButtons, saveEdit } from "../../base/buttons.ts";
import { type Control, readControl } from "../../base/control.ts";
import { Morphing } from "../../base/morph.ts";
import { notesSection } from "../notes.ts";
import { itemAt, type Sheeted } from "./controls.ts";
import { closeOtherNumbers, onSheetKey } from "./focus.ts";
import { type DrawnSection, drawSections, type Section } from "./section.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;
import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;

const PRINTABLE = ["character", "creature", "poolCharacter"];

export type SheetOptions = ApplicationV2.DefaultOptions;

/** What the Handlebars mixin makes of a sheet. The compiler cannot work that out for itself: it runs out of depth. */
declare class HandlebarsSheet extends DocumentSheetV2<Sheeted> {
  static PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
}

/** An observer may press only the buttons that just show something. */
function buttonsOf(sections: Section<Sheeted>[]): Buttons<HandlebarsSheet> {
  const entries = sections.flatMap((section) => Object.entries(section.actions ?? {}));
  return Object.fromEntries(
    entries.map(([name, act]) => [
      name,
      function (this: HandlebarsSheet, button: HTMLElement): unknown {
        return (this.isEditable || "looks" in button.dataset) && act(this.document, button);
      },
    ]),
  );
}

function mayPrint(this: HandlebarsSheet): boolean {
  const { document } = this;
  return document instanceof Actor && PRINTABLE.includes(document.type) && mayInspect(document);
}

async function print(this: HandlebarsSheet): Promise<void> {
  if (this.document instanceof Actor) await (await import("../../print/print.ts")).printSheet(this.document);
}

/** A sheet made of sections under a picture and a name, with the notes last. It saves one field at a time. */
export function Sectioned(Sheet: ApplicationV2.AnyConstructor, own: Section<Sheeted>[]): unknown {
  const sections = [...own, notesSection].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  const tabs = [...new Set(sections.flatMap(({ tab }) => (tab && tab !== "header" ? tab : [])))];
  const Base = foundry.applications.api.HandlebarsApplicationMixin(Sheet) as unknown as typeof HandlebarsSheet;

  class SagaSheet extends Morphing(Base) {
    static override DEFAULT_OPTIONS: SheetOptions = {
      classes: ["saga", "saga-sheet"],
      form: { submitOnChange: true, handler: SagaSheet.#onSubmit },
      window: {
        resizable: true,
        controls: [{ action: "print", icon: "fa-solid fa-print", label: "SAGA.Print.print", visible: mayPrint }],
      },
      actions: actions({ ...buttonsOf(sections), print }),
    };

    static override PARTS = { sheet: { template: templatePath("sheets/frame"), root: true } };

    static override TABS = { sheet: { tabs: tabs.map((id) => ({ id })), labelPrefix: "SAGA.Tab" } };

    get #isLimited(): boolean {
      return !this.document.testUserPermission(game.user, "OBSERVER");
    }

    protected override async _prepareContext(
      ...[options]: Parameters<HandlebarsSheet["_prepareContext"]>
    ): ReturnType<HandlebarsSheet["_prepareContext"]> {
      const { document } = this;
      const shared = {
        document,
        system: document.system,
        source: document._source.system,
        editable: this.isEditable,
        isGM: game.user.isGM,
        sheetId: this.id,
      };
      const drawn = await drawSections(this.#isLimited ? [notesSection] : sections, document, shared);
      const on = (tab?: string): DrawnSection[] => drawn.filter((section) => section.tab === tab);
      const offered = tabs.filter((id) => on(id).some(({ html }) => html));
      if (!offered.includes(this.tabGroups.sheet ?? "")) this.tabGroups.sheet = offered[0] ?? null;
      return Object.assign(await super._prepareContext(options), shared, {
        header: on("header"),
        always: on(undefined),
        hasTabs: offered.length > 1,
        tabs: Object.values(this._prepareTabs("sheet"))
          .filter(({ id }) => offered.includes(id))
          .map((tab) => ({ ...tab, sections: on(tab.id) })),
        limited: this.#isLimited,
        name: this.#isLimited ? document.name : document._source.name,
        img: document._source.img,
      });
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      guardButtons(this.element);
      this.element.addEventListener("keydown", onSheetKey);
      for (const type of ["click", "focusin"]) this.element.addEventListener(type, closeOtherNumbers);
    }

    override changeTab(...args: Parameters<HandlebarsSheet["changeTab"]>): void {
      super.changeTab(...args);
      for (const tab of this.element.querySelectorAll("[role=tab]")) tab.ariaSelected = String(tab.matches(".active"));
    }

    /** Buttons that only show something stay alive for an observer. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll("[data-looks], [data-saga-help]"))
        button.removeAttribute("disabled");
    }

    protected override async _preClose(options: Parameters<HandlebarsSheet["_preClose"]>[0]): Promise<void> {
      await super._preClose(options);
      const editor = this.element?.querySelector<HTMLElement>("prose-mirror[open]");
      // A sheet also closes because its document has been deleted.
      if (editor && (await fromUuid(this.document.uuid))) saveEditor(editor);
    }

    /** A change saves its own control and no other. Foundry submits the whole form only for a new picture. */
    static async #onSubmit(
      this: SagaSheet,
      { type, target }: Event,
      _form: HTMLFormElement,
      { object: { img } }: foundry.applications.ux.FormDataExtended,
    ): Promise<void> {
      const control = target as Control;
      if (!this.isEditable) return;
      if (type !== "change") return img ? saveField(this.document, "img", img) : undefined;
      if (!control.matches("[name], [data-input], [data-item-field]")) return;
      await saveEdit(this.element, control, () => this.#save(control));
      await this.render();
    }

    #save(control: Control): unknown {
      const { document } = this;
      const { input, itemField } = control.dataset;
      const section = sections[Number(control.closest<HTMLElement>("[data-section]")?.dataset.section)];
      if (input) return section?.inputs?.[input]?.(document, control);
      const owner = itemField && document instanceof Actor ? itemAt(document, control) : document;
      return saveField(owner, itemField ?? control.name, readControl(control));
    }
  }
  return SagaSheet;
}
