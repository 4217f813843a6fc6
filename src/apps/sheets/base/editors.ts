type Editor = foundry.applications.elements.HTMLProseMirrorElement;

/** What each open editor held when it was opened. */
const opened = new WeakMap<EventTarget, string>();

/** An editor's events do not bubble, so they are caught on their way down. */
export function watchEditors(sheet: HTMLElement): void {
  sheet.addEventListener("open", ({ target }) => target && opened.set(target, (target as Editor).value), true);
  sheet.addEventListener("close", ({ target }) => target && opened.delete(target), true);
}

export function openEditor(root: Element): Editor | undefined {
  return [...root.querySelectorAll<Editor>("prose-mirror")].find((editor) => opened.has(editor));
}

export function unsavedEditor(root: Element): Editor | undefined {
  const editor = openEditor(root);
  return editor && editor.value !== opened.get(editor) ? editor : undefined;
}
