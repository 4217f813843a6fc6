import type { Data, Loose } from "../../../common/loose.ts";
import type { FormDataExtended } from "../forms/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";

/** Stands in for Foundry's file picker: the table has no uploads, so it asks for an address. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works only on an img element");
  if (!this.isEditable) return;
  const current = foundry.utils.escapeHTML(foundry.utils.getProperty(this.document._source, target.dataset.edit) ?? "");
  const answer = await DialogV2.input({
    window: { title: "Change picture" },
    position: { width: 420 },
    content: `<label>Address of the picture <input type="text" name="src" value="${current}" autofocus></label>`,
  });
  if (!answer?.src) return;
  target.setAttribute("src", answer.src);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function submitSheet(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    sheetConfig: true,
    actions: { editImage },
    form: { handler: submitSheet },
  };

  _initializeApplicationOptions(options: Data): Data {
    if (!options.document) throw new Error(`${this.constructor.name} needs a document option`);
    const initialized = super._initializeApplicationOptions(options);
    initialized.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return initialized;
  }

  get document(): Loose {
    return this.options.document;
  }

  get title(): string {
    const { documentName, type, name, id } = this.document;
    const label = CONFIG[documentName].typeLabels?.[type];
    return `${game.i18n.localize(label && type !== "base" ? label : `DOCUMENT.${documentName}`)}: ${name ?? id}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender(): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderData?.name) options.window = { ...options.window, title: this.title };
  }

  async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  // Foundry disables buttons too, so a button that only switches tabs or rolls is dead to an observer.
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
