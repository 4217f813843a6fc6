import type { Data } from "../../common/loose.ts";
import { ApplicationV2 } from "../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-application.ts";
import { Hooks } from "../hooks.ts";
import { toggleTheme } from "./theme.ts";

export class SceneControls extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: {
      toggleTheme,
      fit: () => canvas.view.fit(),
      tool(this: SceneControls, _event: Event, target: HTMLElement) {
        this.toolName = target.dataset.tool!;
        return this.render();
      },
    },
  };

  static PARTS = { controls: { template: "templates/ui/scene-controls.hbs", root: true } };

  toolName = "select";

  async _prepareContext(): Promise<Data> {
    return { scene: canvas.scene, tool: this.toolName };
  }

  async _onFirstRender(): Promise<void> {
    Hooks.on("canvasReady", () => this.render());
  }
}
