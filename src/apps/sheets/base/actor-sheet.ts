import { attempt, notify, t } from "../../../foundry/text.ts";
import type { DraggedSkill } from "../hotbar.ts";
import type { Sheeted } from "./controls.ts";
import type { Section } from "./section.ts";
import { Sectioned, type SheetOptions } from "./sheet.ts";

class DroppingSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 720, height: 700 } };

  /** Any other item is refused, because it would be on the actor and nowhere on the sheet. */
  protected readonly itemTypes: readonly string[] = [];

  /** Takes an item that was dragged from elsewhere. */
  protected receive?(item: Item.Implementation): Promise<unknown>;

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isOwn = item.parent?.uuid === this.actor.uuid;
    if (!isOwn && !this.itemTypes.includes(item.type)) {
      notify("warn", t("SAGA.Refusal.itemType", { name: item.name, type: t(`TYPES.Actor.${this.actor.type}`) }));
      return null;
    }
    if (isOwn || !this.receive) return (await super._onDropItem(event, item)) ?? null;
    await attempt(() => this.receive?.(item));
    return item;
  }

  /** A row may stand for a skill, which is no document. */
  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { skill, name = "", img } = (event.currentTarget as HTMLElement).dataset;
    if (!skill) return super._onDragStart(event);
    const dragged: DraggedSkill = { type: "sagaSkill", actor: this.actor.uuid, skill, name, img };
    event.dataTransfer?.setData("text/plain", JSON.stringify(dragged));
  }
}

export function SagaActorSheet<Doc>(sections: Section<Doc>[]): typeof DroppingSheet {
  return Sectioned(DroppingSheet, sections as Section<Sheeted>[]) as typeof DroppingSheet;
}
