/**
 * Outside a form's controls, Foundry takes Tab to cycle tokens and Space to pause. This keeps them for whatever of
 * ours was reached by keyboard, and leaves them to the map after a click.
 */
export function keepKeysWithin(root: HTMLElement): void {
  root.addEventListener("focusin", ({ target }) => {
    const element = target as HTMLElement;
    if (element.matches(":focus-visible")) element.dataset.keyboardFocus = "true";
    else delete element.dataset.keyboardFocus;
  });
}
