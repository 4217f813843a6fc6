import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { SagaActorSheet } from "../sheets/base/actor-sheet.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";
import type { SectionModule } from "../sheets/base/section.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";

export const POOL_ITEM_TYPES = ["poolSkill", "poolSubSkill", "poolWeapon", "poolArmor", "poolGear"] as const;

export class PoolCharacterSheet extends SagaActorSheet<PoolCharacter> {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["saga-pool-sheet"] };

  protected override readonly itemTypes = POOL_ITEM_TYPES;

  protected override layout(): SectionModule<PoolCharacter> {
    return import("./sections/character.ts");
  }

  protected override async receive(item: Item.Implementation): Promise<void> {
    const { receiveItem } = await import("../../actions/pool/build.ts");
    await receiveItem(this.actor as PoolCharacter, item);
  }
}

export class PoolItemSheet extends SagaItemSheet<Item.Implementation> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 460 } };

  protected override layout(): SectionModule<Item.Implementation> {
    return import("./sections/item.ts");
  }
}
