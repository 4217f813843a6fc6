import type { Data, Loose } from "../../../common/loose.ts";
import { FormDataExtended } from "../forms/form-data.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { ApplicationV2 } from "./application.ts";

// A click never reaches the form, so the browser checks no `required`, `min` or `max`, as in Foundry.
function onClickButton(this: DialogV2, event: Event, target: HTMLButtonElement): void {
  void this._onSubmit(target, event);
}

function contentMarkup(content: string | HTMLElement = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length) {
    throw new Error("A dialog's content element must be a div with no attributes");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose = false, close, render, renderOptions, ...config }: Data = {}): Promise<Loose> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer"));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true, ...renderOptions }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Data = {}): Promise<Loose> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Data = {}): Promise<Loose> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...config }: Data = {}): Promise<Loose> {
    const callback = (_event: Event, button: HTMLButtonElement): Data => new FormDataExtended(button.form!).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  _initializeApplicationOptions(options: Data): Data {
    const initialized = super._initializeApplicationOptions(options);
    if (!initialized.buttons?.length) throw new Error("A dialog needs at least one button");
    initialized.buttons = Object.fromEntries(initialized.buttons.map((button: Data) => [button.action, button]));
    for (const action of Object.keys(initialized.buttons)) initialized.actions[action] = onClickButton;
    initialized.content = contentMarkup(initialized.content);
    return initialized;
  }

  async _renderHTML(): Promise<HTMLFormElement> {
    const { content } = this.options;
    const form = document.createElement("form");
    form.className = "dialog-form standard-form";
    form.autocomplete = "off";
    form.innerHTML = `${content && `<div class="dialog-content standard-form">${content}</div>`}
      <footer class="form-footer">${this._renderButtons()}</footer>`;
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  _renderButtons(): string {
    const buttons = Object.values<Data>(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    return buttons
      .map((config) => {
        const button = document.createElement("button");
        button.type = config.type ?? "submit";
        button.className = config.class ?? "";
        button.dataset.action = config.action;
        button.disabled = Boolean(config.disabled);
        button.autofocus = config === preferred;
        button.innerHTML = `${config.icon ? `<i class="${config.icon}" inert></i>` : ""}<span></span>`;
        button.querySelector("span")!.textContent = game.i18n.localize(config.label);
        return button.outerHTML;
      })
      .join("");
  }

  _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const enabled = this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled");
    for (const button of enabled) button.disabled = true;
    const button = this.options.buttons[target.dataset.action!];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    for (const button of enabled) button.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
