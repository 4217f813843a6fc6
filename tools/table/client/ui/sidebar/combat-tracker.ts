import type { Data, Loose } from "../../../common/loose.ts";
import { menuEntry } from "../../applications/ux/context-menu.ts";
import { Hooks } from "../../hooks.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

function combatantOf(tracker: CombatTracker, target: HTMLElement): Loose {
  return tracker.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
}

function combatantControl(this: CombatTracker, event: Event, target: HTMLElement): unknown {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends AbstractSidebarTab {
  static tabName = "combat";

  static DEFAULT_OPTIONS: Data = {
    window: { title: "Combat" },
    actions: {
      activateCombatant(this: CombatTracker, event: Event, target: HTMLElement) {
        this._onCombatantMouseDown(event, target);
      },
      createCombat(this: CombatTracker, event: Event, target: HTMLElement) {
        return this._onCombatCreate(event, target);
      },
      panToCombatant: combatantControl,
      pingCombatant: combatantControl,
      rollInitiative: combatantControl,
      toggleDefeated: combatantControl,
      toggleHidden: combatantControl,
    },
  };

  static PARTS: Record<string, Data> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats(): Loose[] {
    return game.combats.filter(({ scene }: Loose) => !scene || scene === canvas.scene);
  }

  get viewed(): Loose {
    const { combats } = this;
    return combats.find(({ active }) => active) ?? combats[0] ?? null;
  }

  async _preparePartContext(partId: string, context: Data, options: Data): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, { combat, hasCombat: combat !== null, control: Boolean(combat?.combatant?.isOwner) });
  }

  async _prepareTrackerContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    context.turns = turns;
  }

  async _prepareTurnContext(combat: Loose, combatant: Loose, index: number): Promise<Data> {
    const { id, name, hidden, initiative, isDefeated, isOwner } = combatant;
    const img = await this._getCombatantThumbnail(combatant);
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const effects: Loose[] = combatant.actor?.appliedEffects.filter(({ statuses }: Loose) => statuses.size) ?? [];
    const canPing = combatant.sceneId === canvas.scene?.id;
    const icons = effects.map((effect) => ({ img: effect.img, name: effect.name }));
    return { id, name, img, hidden, initiative, isDefeated, isOwner, active, css, canPing, effects: { icons } };
  }

  /** Foundry takes a still from an animated token. The table decodes no video, and shows the actor's picture. */
  async _getCombatantThumbnail({ img, actor }: Loose): Promise<string> {
    return /\.(webm|mp4|m4v|ogv)$/.test(img) ? actor?.img : img;
  }

  async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: "getCombatTrackerContextOptions" });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", {
      hookName: "getCombatContextOptions",
      eventName: "click",
    });
    this.element.addEventListener("dblclick", (event) => {
      const target = event.target as HTMLElement;
      const actor = target.closest("button, input") ? null : combatantOf(this, target)?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER")) actor.sheet.render({ force: true });
    });
  }

  _getCombatContextOptions(): Data[] {
    return [
      menuEntry("COMBAT.InitiativeReset", "fa-rotate-left", () => this.viewed.resetAll()),
      menuEntry("COMBAT.Delete", "fa-trash", () => this.viewed.endCombat()),
    ];
  }

  _getEntryContextOptions(): Data[] {
    const entry = (label: string, icon: string, act: (combatant: Loose) => unknown): Data =>
      menuEntry(
        label,
        icon,
        (row) => act(combatantOf(this, row)),
        () => game.user.isGM,
      );
    return [
      entry("COMBAT.CombatantUpdate", "fa-pen-to-square", (combatant) => combatant.sheet.render({ force: true })),
      entry("COMBAT.CombatantClear", "fa-rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("COMBAT.CombatantReroll", "fa-dice-d20", (combatant) => this.viewed.rollInitiative([combatant.id])),
      entry("COMBAT.CombatantRemove", "fa-trash", (combatant) => combatant.delete()),
    ];
  }

  /** As in Foundry, a `.combat-control` with no action of its own calls the combat's method of that name. */
  async _onClickAction(event: PointerEvent, target: HTMLButtonElement): Promise<void> {
    if (event.button !== 0 || !target.matches(".combat-control")) return;
    target.disabled = true;
    try {
      await this.viewed?.[target.dataset.action!]();
    } finally {
      target.disabled = false;
    }
  }

  async _onCombatCreate(_event: Event, _target: HTMLElement): Promise<void> {
    await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true });
  }

  _onCombatantMouseDown(event: Event, target: HTMLElement): void {
    if (!(event.target as Element).closest("input")) combatantOf(this, target)?.token?.object?.control();
  }

  _onCombatantControl(_event: Event, target: HTMLElement): unknown {
    const combatant = combatantOf(this, target);
    switch (target.dataset.action) {
      case "rollInitiative":
        return this.viewed.rollInitiative([combatant.id]);
      case "toggleHidden":
        return combatant.update({ hidden: !combatant.hidden });
      case "toggleDefeated":
        return this._onToggleDefeatedStatus(combatant);
      case "pingCombatant":
        return combatant.token?.object?.visible && canvas.ping(combatant.token.object.center);
      case "panToCombatant":
        return combatant.token?.object?.visible && canvas.animatePan(combatant.token.object.center);
    }
  }

  async _onToggleDefeatedStatus(combatant: Loose): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}

// A change to an actor is not among these: a tracker that shows an actor's data must ask for its own render.
export function followCombats(): void {
  const render = (): unknown => ui.combat.render();
  for (const change of ["create", "update", "delete"]) {
    for (const name of ["Combat", "Combatant"]) Hooks.on(change + name, render);
    Hooks.on(`${change}ActiveEffect`, () => ui.combat.viewed && render());
  }
  Hooks.on("canvasReady", render);
}
