import type { DeepPartial } from "fvtt-types/utils";
import { templatePath } from "../../foundry/system.ts";
import { morphInto } from "../base/morph.ts";
import { openToolbox } from "../base/toolbox.ts";
import { onButtons } from "../chat/live-card.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type RenderOptions = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;

/** The buttons' code comes with them, so that a click acts on the targets of that moment. */
async function loadFight(): Promise<typeof import("./tracker-view.ts")> {
  const [view] = await Promise.all([import("./tracker-view.ts"), import("./tracker-buttons.ts")]);
  return view;
}

/** Foundry's header, with SAGA's phases in place of its list of turns. */
export class SagaCombatTracker extends CombatTracker {
  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    phases: {
      template: templatePath("encounter/tracker"),
      templates: [templatePath("assault/threat")],
      scrollable: [""],
    },
    controls: { template: templatePath("encounter/tracker-controls") },
  };

  protected override async _preparePartContext(
    partId: string,
    context: Context,
    options: RenderOptions,
  ): Promise<Context> {
    const prepared = await super._preparePartContext(partId, context, options);
    const { viewed: combat } = this;
    const phases = combat && partId === "phases" ? await (await loadFight()).phasesView(combat) : [];
    return Object.assign(prepared, {
      saga: { phases, exists: Boolean(combat), started: combat?.started, isGM: game.user.isGM },
    });
  }

  /** Others act all the time, and replacing our parts would drop this user's focus, or a click half made. */
  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    const fresh = Object.entries(parts).filter(([id, part]) => {
      const shown = id === "header" ? null : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
      if (shown) morphInto(shown, part);
      return !shown;
    });
    super._replaceHTML(Object.fromEntries(fresh), content, options);
    // Nobody has an initiative of their own to roll.
    for (const button of content.querySelectorAll("[data-action=rollAll], [data-action=rollNPC]")) button.remove();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    onButtons(this.element, async (action, button) => {
      const { viewed: combat } = this;
      if (action === "tools") return openToolbox();
      return combat && (await import("./tracker-buttons.ts")).press(combat, action, button);
    });
  }
}
