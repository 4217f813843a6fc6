import { setDragData } from "../applications/ux/drag-drop.ts";

async function openLink({ dataset }: HTMLElement): Promise<void> {
  const linked = await foundry.utils.fromUuid(dataset.uuid);
  if (linked?.documentName === "Macro") await linked.execute();
  else if (linked?.documentName === "JournalEntryPage")
    await linked.parent.sheet.render({ force: true, pageId: linked.id });
  else await linked?.sheet.render({ force: true });
}

function rollInline({ dataset: { mode, formula, flavor } }: HTMLElement): Promise<unknown> {
  return ui.chat.processMessage(`/${mode} ${formula}${flavor ? ` # ${flavor}` : ""}`);
}

export function listenToContentLinks(): void {
  document.body.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLElement>("a[data-link], a.inline-roll[data-formula]");
    if (link) void (link.matches("[data-link]") ? openLink(link) : rollInline(link));
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = event.target;
    if (link instanceof HTMLElement && link.matches("a[data-link]"))
      setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
