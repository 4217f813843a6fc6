import { offers } from "../../settings/games.ts";
import { t } from "../../foundry/text.ts";
import { tools } from "./tools.ts";
import { actions, onButtons } from "./buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "./window.ts";

class ToolboxWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "SAGA.Toolbox.title" },
    position: { width: 520 },
    actions: actions<ToolboxWindow>({
      async open({ dataset }) {
        await tools.find(({ id }) => id === dataset.tool)?.open();
        await this.finish();
      },
    }),
  };

  static override PARTS = solePart("toolbox");

  protected draft = {};

  protected override view(): object {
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

export async function openToolbox(): Promise<void> {
  await soleWindow("saga-toolbox", (id) => new ToolboxWindow({ id })).render({ force: true });
}

/** Puts the way in to every tool at the head of a sidebar directory. */
export function addToolboxButton(directory: HTMLElement): void {
  const header = directory.querySelector(".header-actions");
  if (!header || header.querySelector(".saga-toolbox-button")) return;
  const button = directory.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "saga-toolbox-button";
  button.innerHTML = `<i class="fa-solid fa-toolbox" inert></i>`;
  button.append(t("SAGA.Toolbox.title"));
  button.dataset.action = "sagaTools";
  onButtons(button, openToolbox);
  header.append(button);
}
