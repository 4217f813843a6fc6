import type { Data, Loose } from "../../../common/loose.ts";
import { Hooks } from "../../hooks.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";
import { TokenConfig } from "./field-sheets.ts";

function configureToken(this: ActorSheetV2): void {
  void new TokenConfig({ document: this.token ?? this.actor }).render({ force: true });
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS: Data = {
    position: { width: 600 },
    actions: { configureToken },
    window: {
      controls: [
        {
          action: "configureToken",
          icon: "fa-solid fa-circle-user",
          label: "Token",
          visible(this: ActorSheetV2): boolean {
            return this.isEditable;
          },
        },
      ],
    },
  };

  get actor(): Loose {
    return this.document;
  }

  get token(): Loose {
    return this.document.token ?? null;
  }

  async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if ("link" in (event.target as HTMLElement).dataset) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : itemId && this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (!["ActiveEffect", "Actor", "Item", "Folder"].includes(data.type)) return;
    await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Loose): Promise<unknown> {
    return (await this[`_onDrop${dropped.documentName as "Item"}`](event, dropped)) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Loose): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent: this.actor });
  }

  async _onDropActor(_event: DragEvent, _actor: Loose): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Loose): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Loose): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return CONFIG.Item.documentClass.create(item.toObject(), { parent: this.actor, keepId });
  }

  _onSortItem(event: DragEvent, item: Loose): Promise<unknown[]> | undefined {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return;
    const itemOf = (element: Element): Loose => this.actor.items.get(element.getAttribute("data-item-id"));
    const siblings = [...row.parentElement!.children].map(itemOf).filter((other) => other && other.id !== item.id);
    const moves: Data[] = foundry.utils.performIntegerSort(item, { target: itemOf(row), siblings });
    const updates = moves.map(({ target, update }) => ({ _id: target.id, ...update }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
