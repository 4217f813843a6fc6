/** v14 can detach an application into a browser window of its own, and names that window. */
interface Detachable {
  windowId?: string;
}

/** Adds to the options of a render what opens it in the browser window that the user is working in. */
export function inFocusedWindow<Options extends object>(options: Options): Options {
  const windowId = [...foundry.applications.instances.values()]
    .filter(({ element }) => element?.ownerDocument.hasFocus())
    .map(({ window }) => (window as Detachable).windowId)
    .find(Boolean);
  if (!windowId) return options;
  return foundry.utils.mergeObject({ window: { detached: true, windowId } }, { ...options }) as Options;
}

/** Has a rich-text editor save itself, which v13 offers only through the editor's own button. */
export function saveEditor(editor: HTMLElement): void {
  if (game.release.generation >= 14) (editor as HTMLElement & { save(): void }).save();
  else editor.querySelector<HTMLElement>("[data-action=save]")?.click();
}
