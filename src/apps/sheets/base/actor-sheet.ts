import { addUnpaid, copyAsLot } from "../../../actions/gear/belongings.ts";
import { attempt, notify, t } from "../../../foundry/text.ts";
import type { DraggedSkill } from "../hotbar.ts";
import type { Sheeted } from "./controls.ts";
import type { Section } from "./section.ts";
import { Sectioned, type SheetOptions } from "./sheet.ts";
import { isStash } from "../../../data/actor/stash.ts";
import { dropGoods, isCarried } from "../../trade/give.ts";
import { offersSection } from "../../trade/offers.ts";

class DroppingSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 720, height: 700 } };

  /** Any other item is refused, because it would be on the actor and nowhere on the sheet. */
  protected readonly itemTypes: readonly string[] = [];

  /** Takes a copy of an item that was dragged from elsewhere. What another actor carries is moved instead. */
  protected receive?(item: Item.Implementation): Promise<unknown>;

  /** Goods can be handed to anyone, though all else needs a sheet that can be edited. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override _canDragStart(selector: string): boolean {
    return isStash(this.actor) || super._canDragStart(selector);
  }

  protected override async _onDropDocument<Dropped extends foundry.applications.sheets.ActorSheetV2.DroppableDocument>(
    event: DragEvent,
    dropped: Dropped,
  ): Promise<Dropped | null> {
    return this.isEditable || dropped instanceof Item ? super._onDropDocument(event, dropped) : null;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isOwn = item.parent?.uuid === this.actor.uuid;
    if (!isOwn && isCarried(item) && !this.actor.pack) {
      await attempt(() => dropGoods(item, this.actor));
      return item;
    }
    if (!this.isEditable) {
      if (!isOwn) notify("warn", t("SAGA.Refusal.notOwner"));
      return null;
    }
    if (!isOwn && !this.itemTypes.includes(item.type)) {
      notify("warn", t("SAGA.Refusal.itemType", { name: item.name, type: t(`TYPES.Actor.${this.actor.type}`) }));
      return null;
    }
    const lot = !isOwn && copyAsLot(this.actor, item);
    if (lot) await attempt(() => addUnpaid(this.actor, lot));
    else if (!isOwn && this.receive) await attempt(() => this.receive?.(item));
    else return (await super._onDropItem(event, item)) ?? null;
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
  return Sectioned(DroppingSheet, [...sections, offersSection] as Section<Sheeted>[]) as typeof DroppingSheet;
}
