import { onButtons } from "../base/buttons.ts";

/** What an enricher makes of a link: a button that holds `data`, or without that the label alone. */
export function linkElement(label: string, data?: Record<string, string> & { action: string }): HTMLElement {
  const link = new DOMParser().parseFromString("", "text/html").createElement(data ? "a" : "span");
  link.textContent = label;
  // Foundry would disable a real button on a sheet that cannot be edited.
  if (data) Object.assign(link, { className: "saga-assault-link", role: "button", tabIndex: 0 });
  Object.assign(link.dataset, data);
  return link;
}

const listening = new WeakSet<Element>();

/** The `onRender` of such an enricher, which Foundry calls each time that the element is attached. */
export function onLink(follow: (data: DOMStringMap) => unknown): (element: HTMLElement) => void {
  return (element) => {
    const link = element.querySelector<HTMLElement>("[data-action]");
    if (!link || listening.has(link)) return;
    listening.add(link);
    onButtons(link, () => follow(link.dataset));
    link.addEventListener("keydown", (event) => {
      if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      event.stopPropagation();
      link.click();
    });
  };
}
