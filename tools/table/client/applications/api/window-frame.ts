export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

interface Movable {
  element: HTMLElement;
  setPosition(position: Position): unknown;
}

export function frameMarkup(resizable: boolean): string {
  const control = (action: string, icon: string, label: string): string =>
    `<button type="button" class="header-control icon fa-solid ${icon}" data-action="${action}" data-tooltip aria-label="${label}"></button>`;
  return `<header class="window-header">
      <i class="window-icon hidden" inert></i>
      <h1 class="window-title"></h1>
      ${control("toggleControls", "fa-ellipsis-vertical", "More controls")}
      ${control("close", "fa-xmark", "Close window")}
    </header>
    <menu class="controls-dropdown"></menu>
    ${resizable ? '<div class="window-resize-handle"></div>' : ""}`;
}

/** Reports how far the pointer has moved from `start` until it is released. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: (event: PointerEvent) => void,
): void {
  const gesture = new AbortController();
  const move = (event: PointerEvent): void => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const release = (event: PointerEvent): void => {
    gesture.abort();
    onRelease?.(event);
  };
  window.addEventListener("pointermove", move, { signal: gesture.signal });
  window.addEventListener("pointerup", release, { signal: gesture.signal });
  window.addEventListener("pointercancel", release, { signal: gesture.signal });
}

export function makeMovable(app: Movable): void {
  app.element.querySelector<HTMLElement>(".window-header")!.addEventListener("pointerdown", (event) => {
    if ((event.target as Element).closest("button, input, a")) return;
    const { left, top } = app.element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  app.element.querySelector<HTMLElement>(".window-resize-handle")?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { width, height } = app.element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  });
}

/** Sizes the element and keeps it on screen. A new window goes as near the centre as leaves the sidebar in sight. */
export function fitOnScreen(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (offset: number, room: number): number => Math.round(Math.max(0, Math.min(offset, room)));
  const [roomAcross, roomDown] = [window.innerWidth - element.offsetWidth, window.innerHeight - element.offsetHeight];
  const besideSidebar = roomAcross - (document.getElementById("sidebar")?.offsetWidth ?? 0);
  return {
    ...position,
    left: within(position.left ?? Math.min(roomAcross / 2, besideSidebar), roomAcross),
    top: within(position.top ?? roomDown / 2, roomDown),
  };
}
