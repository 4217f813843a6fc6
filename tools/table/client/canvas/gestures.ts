import { followPointer } from "../applications/api/window-frame.ts";
import { DragDrop, getDragEventData } from "../applications/ux/drag-drop.ts";
import { Hooks } from "../hooks.ts";
import type { Token } from "./token.ts";

function choose(token: Token, adding: boolean): void {
  if (ui.controls.toolName === "target") token.setTarget(!token.isTargeted, { releaseOthers: !adding });
  else if (adding && token.controlled) token.release();
  else if (!token.controlled && token.isOwner) token.control({ releaseOthers: !adding });
}

function dragControlled(start: PointerEvent): void {
  const { size, distance, units } = canvas.scene.grid;
  const dragged: Token[] = canvas.tokens.controlled;
  let [right, down] = [0, 0];
  const preview = (dx: number, dy: number): void => {
    [right, down] = [dx, dy].map((pixels) => Math.round(pixels / canvas.view.scale / size));
    for (const { element } of dragged) {
      element.style.translate = `${right * size}px ${down * size}px`;
      element.dataset.moved = right || down ? `${+(Math.hypot(right, down) * distance).toFixed(1)} ${units}` : "";
    }
  };
  followPointer(start, preview, async () => {
    try {
      if (right || down) await canvas.tokens.moveControlled(right, down);
    } finally {
      preview(0, 0);
    }
  });
}

export function listenToToken(token: Token): void {
  const { element } = token;
  const setHover = (hover: boolean): void => {
    token.hover = hover;
    token.refresh();
    Hooks.callAll("hoverToken", token, hover);
  };
  element.addEventListener("pointerenter", () => setHover(true));
  element.addEventListener("pointerleave", () => setHover(false));
  element.addEventListener("pointerdown", (event) => {
    event.stopPropagation();
    if (event.button !== 0) return;
    canvas.tokens.hud.close();
    choose(token, event.shiftKey);
    if (token.controlled && ui.controls.toolName === "select") dragControlled(event);
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") choose(token, event.shiftKey);
  });
  element.addEventListener("dblclick", () => {
    if (token.actor?.testUserPermission(game.user, "LIMITED")) token.actor.sheet.render({ force: true });
  });
  element.addEventListener("contextmenu", () => {
    if (!token.isOwner) return token.setTarget(!token.isTargeted);
    token.control({ releaseOthers: !token.controlled });
    void canvas.tokens.hud.bind(token);
  });
}

function selectByBox(start: PointerEvent): void {
  const box = canvas.view.board.appendChild(
    Object.assign(document.createElement("div"), { className: "selection-box" }),
  );
  const stretch = (dx: number, dy: number): void => {
    const [left, top] = [start.clientX + Math.min(0, dx), start.clientY + Math.min(0, dy)];
    box.style.cssText = `left: ${left}px; top: ${top}px; width: ${Math.abs(dx)}px; height: ${Math.abs(dy)}px`;
  };
  followPointer(start, stretch, (end) => {
    box.remove();
    const [from, to] = [start, end].map((event) => canvas.view.toScene(event));
    const boxed: Token[] = canvas.tokens.placeables.filter(
      ({ visible, center: { x, y } }: Token) =>
        visible && (x - from.x) * (x - to.x) < 0 && (y - from.y) * (y - to.y) < 0,
    );
    if (ui.controls.toolName === "target") {
      return canvas.tokens.setTargets([...(end.shiftKey ? game.user.targets : []), ...boxed].map(({ id }) => id));
    }
    if (!end.shiftKey) canvas.tokens.releaseAll();
    for (const token of boxed) token.control({ releaseOthers: false });
  });
}

async function placeActor(event: DragEvent): Promise<void> {
  if (!canvas.ready) return;
  const data = { ...getDragEventData(event), ...canvas.view.toScene(event) };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("Only a GM may place tokens.");
  const { scene } = canvas;
  if (data.x < 0 || data.y < 0 || data.x >= scene.width || data.y >= scene.height) return;
  let actor = await CONFIG.Actor.documentClass.fromDropData(data);
  if (actor.pack) actor = await game.actors.importFromCompendium(game.packs.get(actor.pack), actor.id);
  const snap = (position: number): number => Math.floor(position / scene.grid.size) * scene.grid.size;
  const token = await actor.getTokenDocument(
    { x: snap(data.x), y: snap(data.y), hidden: event.altKey },
    { parent: scene },
  );
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function listenToBoard(board: HTMLElement): void {
  board.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && canvas.ready && !board.matches(".placing")) selectByBox(event);
  });
  new DragDrop({ callbacks: { drop: placeActor } }).bind(board);
}
