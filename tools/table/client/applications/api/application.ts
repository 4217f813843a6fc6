import type { Data, Loose } from "../../../common/loose.ts";
import { Hooks } from "../../hooks.ts";
import { generation } from "../../release.ts";
import { FormDataExtended } from "../forms/form-data.ts";
import { ContextMenu } from "../ux/context-menu.ts";
import { fitOnScreen, frameMarkup, makeMovable, type Position } from "./window-frame.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });

let lastId = 0;
let topZIndex = 100;

/** Arrays are joined and plain objects merged, so each class adds to what its parents declare. */
function mergeOptions(merged: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value)) merged[key] = [...(merged[key] ?? []), ...value];
    else if (value?.constructor === Object) merged[key] = mergeOptions({ ...merged[key] }, value);
    else merged[key] = value;
  }
  return merged;
}

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION: Loose = ApplicationV2;
  static TABS: Data = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  options: Data;
  position: Position;
  tabGroups: Record<string, string | null>;

  #id: string;
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    const groups = Object.entries(new.target.TABS);
    this.tabGroups = Object.fromEntries(groups.map(([group, { initial }]) => [group, initial ?? null]));
  }

  _initializeApplicationOptions(options: Data): Data {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    if (merged.window.frame) merged.classes.unshift("application");
    merged.classes = [...new Set(merged.classes)];
    return merged;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement {
    return this.#element!;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  get window(): Data {
    const find = (selector: string): HTMLElement | undefined => this.#element?.querySelector(selector) ?? undefined;
    return {
      header: find(".window-header"),
      title: find(".window-title"),
      icon: find(".window-icon"),
      close: find(".window-header [data-action=close]"),
      controls: find(".window-header [data-action=toggleControls]"),
      controlsDropdown: find(".controls-dropdown"),
      content: find(".window-content"),
      ...(generation >= 14 && { windowId: this.#element?.closest<HTMLElement>("[data-detached]")?.dataset.detached }),
    };
  }

  async render(options: boolean | Data = {}, rest: Data = {}): Promise<this> {
    const settled = typeof options === "boolean" ? { ...rest, force: options } : { ...options };
    return this.#enqueue(() => this.#render(settled));
  }

  async close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this.#element = this.#content = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this._callHooks("close{}");
    });
  }

  // Renders and closes take turns, so awaiting one from inside another never ends, as in Foundry.
  async #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    await done;
    return this;
  }

  async #render(options: Data): Promise<void> {
    options.isFirstRender = !this.#element;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn((error as Error).message);
    }
    if (options.isFirstRender && !options.force) return;

    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      if (options.isFirstRender) this.#element = this.#content = null;
      this.#state = options.isFirstRender ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    this.#state = STATES.RENDERED;

    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks("render{}", this.#element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender) this.#element?.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async #draw(context: Data, options: Data): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this.#content = this.hasFrame ? this.#element.querySelector(".window-content") : this.#element;
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#content!, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    if (generation >= 14 && options.window?.detached) this.#detach(options.window.windowId ?? this.id);
  }

  /** An element of this page stands in for the browser window that v14 would open. */
  #detach(windowId: string): void {
    const holder =
      document.querySelector<HTMLElement>(`[data-detached="${windowId}"]`) ?? document.createElement("div");
    holder.dataset.detached = windowId;
    if (!holder.isConnected) document.body.append(holder);
    holder.append(this.element);
  }

  _callHooks(pattern: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      if (name) Hooks.callAll(pattern.replace("{}", name), this, ...args);
    }
  }

  _configureRenderOptions(options: Data): void {
    if (options.isFirstRender) {
      const frame = { title: this.title, icon: this.options.window.icon, controls: true };
      if (this.hasFrame) options.window = { ...frame, ...options.window };
      options.position = { ...this.position, ...options.position };
    } else if (this.options.position.height === "auto" && this.position.height === "auto") {
      options.position = { height: "auto", ...options.position };
    }
    if (typeof options.tab === "string") this.tabGroups[Object.keys(this.tabGroups)[0]] = options.tab;
    else Object.assign(this.tabGroups, options.tab);
  }

  async _prepareContext(_options: Data): Promise<Data> {
    const groups = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group: string): Data | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared: Data = {};
    for (const tab of tabs) {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      prepared[tab.id] = { group, active, ...tab, cssClass };
      if (labelPrefix) prepared[tab.id].label ??= `${labelPrefix}.${tab.id}`;
    }
    return prepared;
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#content!.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element inside .tabs matches the tab "${tab}" of the group "${group}"`);
    }
    for (const element of [...links, ...this.#content!.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const frame: HTMLElement = document.createElement(tag);
    frame.id = this.id;
    frame.classList.add(...classes);
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    if (!this.hasFrame) return frame;
    frame.innerHTML = frameMarkup(window.resizable);
    const content = document.createElement(window.contentTag);
    content.classList.add("window-content", ...window.contentClasses);
    frame.querySelector(".controls-dropdown")!.after(content);
    return frame;
  }

  _updateFrame({ window: changes = {} }: Data): void {
    const { title, icon, controls, controlsDropdown } = this.window;
    if ("title" in changes) title!.textContent = changes.title;
    if ("icon" in changes) icon!.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    const offered = this._getHeaderControls();
    this._callHooks("getHeaderControls{}", offered);
    const shown = offered.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    controlsDropdown!.replaceChildren(...shown.map((control) => this._renderHeaderControl(control)));
    controls!.classList.toggle("hidden", !shown.length);
  }

  _getHeaderControls(): Data[] {
    return [...this.options.window.controls];
  }

  _renderHeaderControl({ action, icon, label, onClick }: Data): HTMLElement {
    const item = document.createElement("li");
    item.className = "header-control";
    item.dataset.action = action;
    item.innerHTML = `<button type="button" class="control"><i class="control-icon fa-fw ${icon}" inert></i><span class="control-label"></span></button>`;
    item.querySelector("span")!.textContent = game.i18n.localize(label);
    if (onClick) item.addEventListener("click", onClick);
    return item;
  }

  async _renderHTML(_context: Data, _options: Data): Promise<Loose> {
    throw new Error(`${this.constructor.name} cannot be rendered: it must implement _renderHTML and _replaceHTML`);
  }

  _replaceHTML(_result: Loose, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} cannot be rendered: it must implement _replaceHTML`);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return;
    Object.assign(this.position, fitOnScreen(this.element, { ...this.position, ...position }));
    Object.assign(this.element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.position.zIndex !== topZIndex) this.position.zIndex = ++topZIndex;
    this.element.style.zIndex = String(topZIndex);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) {
      this.element.addEventListener(type, (event) => this.#onClick(event as PointerEvent));
    }
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    if (!this.hasFrame) return;
    makeMovable(this);
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.window.title!.addEventListener("dblclick", () => (this.minimized ? this.maximize() : this.minimize()));
  }

  #onClick(event: PointerEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = target?.dataset.action;
    this.window.controlsDropdown?.classList.toggle("expanded", action === "toggleControls" ? undefined : false);
    if (!target || !action || action === "toggleControls") return;
    if (action === "close") return void (event.button === 0 && this.close());
    if (action === "tab") return this._onClickTab(event);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: PointerEvent): void {
    const { tab, group } = (event.target as Element).closest<HTMLElement>("[data-tab]")!.dataset;
    if (event.button === 0) this.changeTab(tab!, group!, { event });
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Data, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig: Data, event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }

  async submit(submitOptions: Data = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.constructor.name} has no form and handler to submit`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), submitOptions);
  }

  _createContextMenu(
    getEntries: () => Data[],
    selector: string,
    { container, hookName, eventName }: Data = {},
  ): ContextMenu {
    const entries = getEntries.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return new ContextMenu(container ?? this.element, selector, entries, { eventName });
  }

  _canRender(_options: Data): false | void {}
  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}
}
