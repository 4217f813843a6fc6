import { templatePath } from "../../platform/system.ts";
import { openToolbox } from "../base/toolbox.ts";
import { onButtons } from "../chat/live-card.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type RenderOptions = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;

/** Foundry's header, with SAGA's phases in place of its list of turns. */
export class SagaCombatTracker extends CombatTracker {
  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    phases: { template: templatePath("combat/tracker"), templates: [templatePath("combat/threat")], scrollable: [""] },
    controls: { template: templatePath("combat/tracker-controls") },
  };

  protected override async _preparePartContext(
    partId: string,
    context: Context,
    options: RenderOptions,
  ): Promise<Context> {
    const prepared = await super._preparePartContext(partId, context, options);
    const { viewed: combat } = this;
    const phases = combat && partId === "phases" ? await (await import("./tracker-view.ts")).phasesView(combat) : [];
    return Object.assign(prepared, {
      saga: { phases, exists: Boolean(combat), started: combat?.started, isGM: game.user.isGM },
    });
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
