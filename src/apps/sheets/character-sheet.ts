import { SagaActorSheet } from "./base/actor-sheet.ts";
import type { SectionModule } from "./base/section.ts";

export type Character = Actor.OfType<"character">;

const loaders: (() => SectionModule<Character>)[] = [];

/** Adds a module's `sections` to the character sheet. It is loaded when a sheet is first opened. */
export function extendCharacterSheet(load: () => SectionModule<Character>): void {
  loaders.push(load);
}

export class CharacterSheet extends SagaActorSheet<Character> {
  protected override readonly itemTypes = ["weapon", "armor", "shield", "ammunition", "gear", "spell", "discipline"];

  protected override async layout(): SectionModule<Character> {
    const modules = await Promise.all(loaders.map((load) => load()));
    return { sections: modules.flatMap(({ sections }) => sections) };
  }
}
