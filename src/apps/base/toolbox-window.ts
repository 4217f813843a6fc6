import { offers } from "../../settings/games.ts";
import { t } from "../../foundry/text.ts";
import { tools } from "./toolbox.ts";
import { type Commands, SagaWindow, type WindowOptions } from "./window.ts";

export class ToolboxWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "SAGA.Toolbox.title" },
    position: { width: 520 },
  };

  protected readonly template = "toolbox";
  protected draft = {};
  protected override readonly commands: Commands = {
    open: async ({ dataset }) => {
      await tools.find(({ id }) => id === dataset.tool)?.open();
      await this.close();
    },
  };

  protected view(): object {
    const offered = tools
      .filter((tool) => offers(tool.game))
      .map(({ id, icon, label, gmOnly = false }) => ({ id, icon, gmOnly, label: t(label) }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return {
      everyone: offered.filter(({ gmOnly }) => !gmOnly),
      gm: game.user.isGM ? offered.filter(({ gmOnly }) => gmOnly) : [],
    };
  }
}
