import type { Data, Loose } from "../../../common/loose.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";

type ApplicationClass = new (...args: Loose[]) => ApplicationV2;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A mixin's class can only be inferred.
export function HandlebarsApplicationMixin<Base extends ApplicationClass>(Base: Base) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Data> = {};

    #descriptors: Record<string, Data> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: Data): Record<string, Data> {
      return foundry.utils.deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    async _preRender(context: Data, options: Data): Promise<void> {
      await super._preRender(context, options);
      const parts: Data[] = options.parts.map((id: string) => this.#descriptor(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    #descriptor(id: string): Data {
      if (!this.#descriptors[id]) throw new Error(`${this.constructor.name} has no template part "${id}"`);
      return this.#descriptors[id];
    }

    async _preparePartContext(partId: string, context: Data, _options: Data): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context: Data, options: Data): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts) {
        const part = this.#descriptor(id);
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        if (!part.root && holder.children.length !== 1) {
          throw new Error(`Template part "${id}" of ${this.constructor.name} must render a single HTML element`);
        }
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptor(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: Data = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    // Like Foundry, this finds the focused control again only by id or name, and keeps nothing typed into it.
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: Data): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).flatMap((selector: string) => {
        const element = selector ? prior.querySelector(selector) : prior;
        return element ? [[selector, element.scrollTop, element.scrollLeft]] : [];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: Data): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        const element = selector ? fresh.querySelector(selector) : fresh;
        if (element) Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: Data): void {
      for (const [selector, config] of Object.entries<Data>(this.#descriptor(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector)!;
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
  };
}
