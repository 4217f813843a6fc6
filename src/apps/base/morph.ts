import morphdom from "morphdom";

/** Changes only what differs, so focus, scrolling, open details and a click in progress all survive a render. */
export function morphInto(element: HTMLElement, html: string): void {
  const next = element.cloneNode(false) as HTMLElement;
  next.innerHTML = html;
  morphdom(element, next, {
    childrenOnly: true,
    // A keyed element is never reused for another, so a button cannot change its meaning under the pointer.
    getNodeKey: (node) => (node as Element).getAttribute?.("id") ?? (node as Element).getAttribute?.("data-key"),
    onBeforeElUpdated(from, to) {
      if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
      return !from.matches("input[type=text]:focus, input[type=search]:focus, textarea:focus");
    },
  });
}
