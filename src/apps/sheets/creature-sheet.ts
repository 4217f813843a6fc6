import { SagaActorSheet } from "./base/actor-sheet.ts";
import { joined, type SectionModule } from "./base/section.ts";
import type { SheetOptions } from "./base/sheet.ts";

export type Creature = Actor.OfType<"creature">;

const loaders: (() => SectionModule<Creature>)[] = [() => import("./creature/sections.ts")];
const itemTypes: string[] = [];

/** Adds a module's `sections` to the creature sheet, and lets the types of item that they list be dropped on it. */
export function extendCreatureSheet(load: () => SectionModule<Creature>, ...types: string[]): void {
  loaders.push(load);
  itemTypes.push(...types);
}

export class CreatureSheet extends SagaActorSheet<Creature> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 620, height: 680 } };

  protected override readonly itemTypes = itemTypes;

  protected override layout(): SectionModule<Creature> {
    return joined(loaders);
  }
}
