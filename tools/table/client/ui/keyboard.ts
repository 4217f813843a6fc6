import { instances } from "../applications/api/application.ts";
import { ContextMenu } from "../applications/ux/context-menu.ts";
import { macroIn } from "./hotbar.ts";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// As in Foundry, Escape closes every window at once.
function dismiss(): void {
  if (ContextMenu.dismiss()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (windows.length) for (const app of windows) void app.close({ closeKey: true });
  else if (canvas.tokens.hud.rendered) canvas.tokens.hud.close();
  else canvas.tokens.releaseAll();
}

// Foundry takes Tab and Space for the map unless a form's button, or an element that asks for the keys, has the focus.
function losesKeys(target: HTMLElement): boolean {
  return target.matches(":is(.message-content, form .window-content) :not(form button, [data-keyboard-focus=true])");
}

export function listenToKeyboard(): void {
  window.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (target.matches("input, select, textarea") || target.isContentEditable) {
      if (event.key === "Escape") target.blur();
      return;
    }
    if (event.key === "Escape") return dismiss();
    if (["Tab", " "].includes(event.key) && losesKeys(target)) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) return void macroIn(Number(event.key) || 10)?.execute();
    if (event.code === "KeyT") {
      const token = canvas.tokens.hover;
      return void token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
    }
    if (!target.matches("body, #board *")) return;
    if (event.key in STEPS) void canvas.tokens.moveControlled(...STEPS[event.key]);
    if (event.key === "Delete") void canvas.tokens.deleteControlled();
  });
}
