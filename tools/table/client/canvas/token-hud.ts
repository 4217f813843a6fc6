import type { Data, Loose } from "../../common/loose.ts";
import { ApplicationV2 } from "../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-application.ts";
import type { Token } from "./token.ts";

/** A leading sign makes a change, and a leading `=` sets even a negative number. */
function readAmount(typed: string): { value: number; isDelta: boolean } {
  const text = typed.trim();
  return { value: text ? Number(text.replace(/^=/, "")) : NaN, isDelta: /^[+-]/.test(text) };
}

export class TokenHUD extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    classes: ["placeable-hud", "themed", "theme-dark"],
    window: { frame: false, positioned: false },
    actions: {
      togglePalette(this: TokenHUD) {
        this.classList.toggle("palette-open");
      },
      effect(this: TokenHUD, _event: Event, target: HTMLElement) {
        return this.document.actor.toggleStatusEffect(target.dataset.statusId);
      },
      target(this: TokenHUD) {
        this.object!.setTarget(!this.object!.isTargeted, { releaseOthers: false });
        return this.render();
      },
      config(this: TokenHUD) {
        return this.document.sheet.render({ force: true });
      },
      visibility(this: TokenHUD) {
        const hidden = !this.document.hidden;
        return canvas.scene.updateEmbeddedDocuments(
          "Token",
          canvas.tokens.controlled.map(({ id }: Token) => ({ _id: id, hidden })),
        );
      },
      async combat(this: TokenHUD) {
        const tokens = canvas.tokens.controlled.map(({ document }: Token) => document);
        await CONFIG.Token.documentClass[this.document.inCombat ? "deleteCombatants" : "createCombatants"](tokens);
        await this.render();
      },
    },
  };

  static PARTS = { hud: { template: "templates/hud/token-hud.hbs", root: true } };

  object: Token | null = null;

  get document(): Loose {
    return this.object?.document;
  }

  bind(token: Token): Promise<this> {
    this.object = token;
    return this.render({ force: true });
  }

  async _prepareContext(): Promise<Data> {
    const { document } = this;
    const statuses = Object.values<Data>(CONFIG.statusEffects).filter(({ hud }) => document.actor && hud !== false);
    return {
      token: this.object,
      isGM: game.user.isGM,
      bars: ["bar1", "bar2"]
        .map((name) => ({ name, ...document.getBarAttribute(name) }))
        .filter((bar) => bar.attribute),
      statuses: statuses.map((status) => ({ ...status, active: document.actor.statuses.has(status.id) })),
    };
  }

  _insertElement(element: HTMLElement): void {
    canvas.view.stage.append(element);
  }

  async _onFirstRender(): Promise<void> {
    this.element.addEventListener("pointerdown", (event) => event.stopPropagation());
    this.element.addEventListener("change", (event) => this.#onChange(event.target as HTMLInputElement));
    this.element.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
    this.element.addEventListener(
      "keydown",
      ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && target.blur(),
    );
  }

  async _onRender(): Promise<void> {
    const { x, y, w, h } = this.object!;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
  }

  async #onChange(input: HTMLInputElement): Promise<void> {
    const { document } = this;
    const { value, isDelta } = readAmount(input.value);
    if (!Number.isFinite(value)) ui.notifications.warn("Type a number, or a change such as -3 or +2.");
    else if (input.name === "elevation")
      await document.update({ elevation: isDelta ? document.elevation + value : value });
    else {
      const { attribute, type } = document.getBarAttribute(input.name);
      await document.actor.modifyTokenAttribute(attribute, value, isDelta, type === "bar");
    }
    await this.render();
  }
}
