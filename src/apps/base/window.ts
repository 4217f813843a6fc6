import { renderTemplate } from "../../foundry/system.ts";
import { attempt, notify } from "../../foundry/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { keepKeysWithin } from "./keyboard.ts";
import { morphInto } from "./morph.ts";
import { windowsInUse } from "./sole-window.ts";
import { type Control, readControl } from "./control.ts";

const { ApplicationV2 } = foundry.applications.api;

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type Commands = Record<string, (button: HTMLElement) => unknown>;

/**
 * A dialog or tool of ours: a template over a draft. Each named control edits the draft at that path, and the window
 * follows as the user types. Nothing reaches the world until a command or `confirm` sends it, so closing loses nothing.
 */
export abstract class SagaWindow<Draft extends object> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: WindowOptions = { tag: "form", classes: ["saga", "saga-window"] };

  protected abstract readonly template: string;
  protected abstract draft: Draft;
  /** What each `data-action` button does. The window renders again afterwards. */
  protected readonly commands: Commands = {};

  /** Foundry's hooks after which the window renders again, for as long as it is open. */
  protected readonly followedHooks: readonly Hooks.HookName[] = [];

  readonly #follow = foundry.utils.debounce(() => void this.render(), 20);
  #busy = false;
  /** What the focused control held before the user began to type. */
  #before: { value: unknown; text: string } | null = null;
  /** Enter in a field that is refused must not go on to submit. */
  #refused = false;

  protected abstract view(): object | Promise<object>;

  /** What submitting does. The window closes unless this throws a `Refusal`. */
  protected confirm?(): Promise<unknown>;

  /** For drafts in which one choice moves another. */
  protected edited?(path: string): void;

  protected override async _renderHTML(): Promise<string> {
    return renderTemplate(this.template, { windowId: this.id, draft: this.draft, ...(await this.view()) });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morphInto(content, html);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    windowsInUse.set(this.id, this);
    keepKeysWithin(this.element);
    for (const hook of this.followedHooks) Hooks.on(hook, this.#follow);
    const on = (type: string, listener: (control: Control) => void): void =>
      this.element.addEventListener(type, ({ target }) => {
        const control = target as Control;
        if (control.name && control.matches("input:not([type=file]), select, textarea")) listener(control);
      });
    on("focusin", (control) => this.#remember(control));
    on("input", (control) => this.#edit(control, false));
    on("change", (control) => this.#edit(control, true));
    // The second click of a double click would confirm whichever window opens in this one's place.
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && (event.target as Element).closest("[type=submit]")) event.preventDefault();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#refused) void this.#run(() => this.#confirmAndClose());
    });
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    windowsInUse.delete(this.id);
    for (const hook of this.followedHooks) Hooks.off(hook, this.#follow);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    // Foundry passes right clicks on as well.
    if (event.button) return;
    // The second click of a double click would do it again, or hit whatever has moved under the pointer.
    if (event.detail > 1 && !("repeats" in button.dataset)) return;
    if (button.dataset.action === "cancel") void this.close();
    const command = this.commands[button.dataset.action ?? ""];
    if (command) void this.#run(() => command(button));
  }

  #remember({ name, value }: Control): void {
    this.#before = { value: foundry.utils.getProperty(this.draft, name), text: value };
  }

  #edit(control: Control, finished: boolean): void {
    try {
      foundry.utils.setProperty(this.draft, control.name, readControl(control));
      if (finished) this.#remember(control);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!finished) return;
      notify("warn", error.message);
      if (this.#before) foundry.utils.setProperty(this.draft, control.name, this.#before.value);
      control.value = this.#before?.text ?? "";
      this.#refused = true;
      setTimeout(() => (this.#refused = false), 300);
    }
    this.edited?.(control.name);
    void this.render();
  }

  async #confirmAndClose(): Promise<void> {
    if (!this.confirm) return;
    await this.confirm();
    await this.close();
  }

  /** One command at a time, so that a double click does not do it twice. */
  async #run(command: () => unknown): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await attempt(command).finally(() => (this.#busy = false));
    if (this.rendered) await this.render();
  }
}
