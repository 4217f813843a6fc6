import type { Character } from "../../data/actor/character.ts";
import { SagaActorSheet } from "./base/actor-sheet.ts";
import { joined, type SectionModule } from "./base/section.ts";

export type { Character };

const loaders: (() => SectionModule<Character>)[] = [() => import("./character/sections.ts")];

/** Adds a module's `sections` to the character sheet. It is loaded when a sheet is first opened. */
export function extendCharacterSheet(load: () => SectionModule<Character>): void {
  loaders.push(load);
}

export class CharacterSheet extends SagaActorSheet<Character> {
  protected override readonly itemTypes = ["weapon", "armor", "shield", "ammunition", "gear", "spell", "discipline"];

  protected override layout(): SectionModule<Character> {
    return joined(loaders);
  }

  protected override async receive(item: Item.Implementation): Promise<unknown> {
    const { giveItem } = await import("../../actions/gear/belongings.ts");
    return giveItem(this.actor as Character, item);
  }
}
