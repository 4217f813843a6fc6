import { templatePath } from "../../../foundry/system.ts";
import { attempt } from "../../../foundry/text.ts";
import { keepKeysWithin } from "../../base/keyboard.ts";
import { type Control, readControl } from "../../base/control.ts";
import { itemAt, saveField, type Sheeted } from "./controls.ts";
import { unsavedEditor, watchEditors } from "./editors.ts";
import { closeOtherNumbers, onSheetKey } from "./focus.ts";
import { arrange, drawSections, notesSection } from "./layout.ts";
import { redraw } from "./redraw.ts";
import type { Section, SectionModule } from "./section.ts";

import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;

export type SheetOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
type Parts = Record<string, HTMLElement>;
type RenderOptions = DocumentSheetV2.RenderOptions;

/** What the Handlebars mixin makes of a sheet. The compiler cannot work that out for itself: it runs out of depth. */
declare class HandlebarsSheet extends DocumentSheetV2<Sheeted> {
  static PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
  protected _preparePartContext(partId: string, context: object, options: RenderOptions): Promise<object>;
  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void;
}

/** A sheet made of sections, which saves one field at a time and redraws only what has changed. */
export function sectioned(Sheet: foundry.applications.api.ApplicationV2.AnyConstructor): unknown {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(Sheet) as unknown as typeof HandlebarsSheet;

  abstract class SagaSheet extends Base {
    static override DEFAULT_OPTIONS: SheetOptions = {
      classes: ["saga", "saga-sheet"],
      form: { submitOnChange: true },
      window: { resizable: true },
    };

    static override PARTS = {
      sheet: { template: templatePath("sheets/frame"), templates: [templatePath("sheets/figure")] },
    };

    #sections: Section<Sheeted>[] = [];
    readonly #attached = new WeakSet<Element>();
    readonly #busy = new WeakSet<Element>();

    /** Loaded when the sheet is first opened. The picture, the name and the notes are there already. */
    protected abstract layout(): SectionModule<Sheeted>;

    override get title(): string {
      return this.#isLimited ? this.#publicName : super.title;
    }

    get #isLimited(): boolean {
      return !this.document.testUserPermission(game.user, "OBSERVER");
    }

    get #publicName(): string {
      const { document } = this;
      return (document instanceof Actor && (document.token ?? document.prototypeToken).name) || document.name;
    }

    protected override async _preparePartContext(id: string, context: object, options: RenderOptions): Promise<object> {
      const { document } = this;
      const own = this.#isLimited ? [] : (await this.layout()).sections;
      this.#sections = [...own, notesSection].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
      const shared = {
        document,
        system: document.system,
        source: document._source.system,
        editable: this.isEditable,
        isGM: game.user.isGM,
        sheetId: this.id,
      };
      return {
        ...(await super._preparePartContext(id, context, options)),
        ...shared,
        ...arrange(await drawSections(this.#sections, document, shared), this.tabGroups.sheet),
        limited: this.#isLimited,
        name: this.#isLimited ? this.#publicName : document._source.name,
        img: document._source.img,
      };
    }

    protected override _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void {
      const shown = content.querySelector<HTMLElement>("[data-application-part=sheet]");
      if (shown && parts.sheet && shown.className === parts.sheet.className) redraw(shown, parts.sheet);
      else super._replaceHTML(parts, content, options);
      for (const element of content.querySelectorAll<HTMLElement>("[data-section]")) {
        if (!this.#attached.has(element)) this.#sectionOf(element)?.attach?.(element, this.document);
        this.#attached.add(element);
      }
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      watchEditors(this.element);
      keepKeysWithin(this.element);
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
      for (const button of this.element.querySelectorAll("[data-looks], [data-saga-help]")) {
        button.removeAttribute("disabled");
      }
    }

    protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
      const { action = "", looks, repeats } = button.dataset;
      const command = this.#sectionOf(button)?.commands?.[action];
      const isEcho = repeats === undefined && (event.detail > 1 || this.#busy.has(button));
      if (!command || event.button || isEcho || !(this.isEditable || looks !== undefined)) return;
      this.#busy.add(button);
      void attempt(() => command(this.document, button)).finally(() => this.#busy.delete(button));
    }

    protected override _onChangeForm(...[config, event]: Parameters<HandlebarsSheet["_onChangeForm"]>): void {
      const control = event.target as Control;
      if (!control.matches("[name], [data-input], [data-item-field]")) super._onChangeForm(config, event);
      else if (this.isEditable) void this.#edit(control);
    }

    /** Each control has saved itself, which leaves only the picture for a submit of the whole form. */
    protected override _processFormData(...args: Parameters<HandlebarsSheet["_processFormData"]>): object {
      const img = foundry.utils.getProperty(super._processFormData(...args), "img");
      return img ? { img } : {};
    }

    protected override async _preClose(options: Parameters<HandlebarsSheet["_preClose"]>[0]): Promise<void> {
      await super._preClose(options);
      const editor = unsavedEditor(this.element);
      // A sheet also closes because its document has been deleted.
      if (editor && this.isEditable && (await fromUuid(this.document.uuid)))
        await saveField(this.document, editor.name, editor.value);
    }

    #sectionOf(element: Element): Section<Sheeted> | undefined {
      return this.#sections[Number(element.closest<HTMLElement>("[data-section]")?.dataset.section)];
    }

    async #edit(control: Control): Promise<void> {
      const { document } = this;
      const { input, itemField } = control.dataset;
      // From here on the text is no longer being typed, so the next render may correct it or put the old value back.
      if (control.matches("input[type=text], textarea")) Object.assign(control, { defaultValue: control.value });
      await attempt(() => {
        if (input) return this.#sectionOf(control)?.inputs?.[input]?.(document, control);
        const owner = itemField && document instanceof Actor ? itemAt(document, control) : document;
        return saveField(owner, itemField ?? control.name, readControl(control));
      }).finally(() => this.render());
    }
  }
  return SagaSheet;
}
