/** Tabs and the portrait cannot be real buttons, which Foundry disables for an observer, so they get their keys here. */
export function onSheetKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  let pressed: HTMLElement | undefined;
  if (step && target.role === "tab") {
    const tabs = [...(target.parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])];
    pressed = tabs.at((tabs.indexOf(target) + step) % tabs.length);
  } else if (["Enter", " "].includes(event.key) && target.matches("[role=tab], [role=button]")) pressed = target;
  if (!pressed) return;
  // Otherwise the same keys would pan the map or pause the game.
  event.preventDefault();
  event.stopPropagation();
  pressed.focus();
  pressed.click();
}

/** The parts of a number lie over the sheet, so they close once the user has moved on. */
export function closeOtherNumbers({ target, currentTarget }: Event): void {
  for (const number of (currentTarget as Element).querySelectorAll(".saga-number[open]")) {
    if (!number.contains(target as Node)) number.removeAttribute("open");
  }
}
