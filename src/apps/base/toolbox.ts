import { t } from "../../foundry/text.ts";
import { soleWindow } from "./sole-window.ts";

export interface Tool {
  id: string;
  /** Font Awesome classes. */
  icon: string;
  /** A key of the language file. */
  label: string;
  game: "rulesOfPlay" | "pool" | "both";
  gmOnly?: boolean;
  open(): unknown;
}

export const tools: Tool[] = [];

export function offerTool(tool: Tool): void {
  tools.push(tool);
}

export async function openToolbox(): Promise<void> {
  const { ToolboxWindow } = await import("./toolbox-window.ts");
  await soleWindow("saga-toolbox", (id) => new ToolboxWindow({ id })).render({ force: true });
}

/** Puts the way in to every tool at the head of a sidebar directory. */
export function addToolboxButton(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!actions || actions.querySelector(".saga-toolbox-button")) return;
  const button = directory.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "saga-toolbox-button";
  button.innerHTML = `<i class="fa-solid fa-toolbox" inert></i>`;
  button.append(t("SAGA.Toolbox.title"));
  button.addEventListener("click", ({ detail }) => void (detail < 2 && openToolbox()));
  actions.append(button);
}
