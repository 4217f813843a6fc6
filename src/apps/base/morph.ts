import morphdom from "morphdom";

/** What the user's own doing has put on an element, which a fresh render knows nothing of. */
const KEPT_ATTRIBUTES = ["open", "data-keyboard-focus"];

function isBeingTyped(element: HTMLElement): boolean {
  const input = element as HTMLInputElement;
  return (
    element.matches(":is(input[type=text], input[type=search], textarea):focus") && input.value !== input.defaultValue
  );
}

/**
 * Changes only what differs, so focus, scrolling, open details and a click in progress all survive a render.
 * `drawsItself` returns true for an element that it has dealt with.
 */
export function morphInto(
  element: HTMLElement,
  fresh: string | HTMLElement,
  drawsItself?: (shown: HTMLElement, fresh: HTMLElement) => boolean,
): void {
  const next = typeof fresh === "string" ? Object.assign(element.cloneNode(false), { innerHTML: fresh }) : fresh;
  morphdom(element, next, {
    childrenOnly: true,
    // A keyed element is never reused for another, so a button cannot change its meaning under the pointer.
    getNodeKey: (node) => (node as Element).getAttribute?.("id") ?? (node as Element).getAttribute?.("data-key"),
    onBeforeElUpdated(from, to) {
      for (const name of KEPT_ATTRIBUTES) {
        const value = from.getAttribute(name);
        if (value === null) to.removeAttribute(name);
        else to.setAttribute(name, value);
      }
      return !drawsItself?.(from, to) && !isBeingTyped(from);
    },
  });
}
