import type { Army } from "../../data/actor/army.ts";
import { attempt } from "../../foundry/text.ts";
import { SagaActorSheet } from "../sheets/base/actor-sheet.ts";
import type { SectionModule } from "../sheets/base/section.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";

export class ArmySheet extends SagaActorSheet<Army> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 520, height: 700 } };

  protected override layout(): SectionModule<Army> {
    return import("./army-sections.ts");
  }

  protected override async _onDropActor(_event: DragEvent, soldier: Actor.Implementation): Promise<null> {
    await attempt(async () => (await import("../../actions/mass/armies.ts")).setSoldier(this.actor, soldier));
    return null;
  }
}
