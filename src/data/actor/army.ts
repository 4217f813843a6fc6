import { MAX_SOLDIERS } from "../../rules/mass/casualties.ts";
import { list, optionalText, quantity, text, wholeNumber } from "../fields.ts";

const schema = () => ({
  /** Before the battle in progress, whose losses come off when it ends. */
  soldiers: wholeNumber(1000, 0, MAX_SOLDIERS),
  strength: quantity(1, 0.01, 10_000),
  /** Its strength against each enemy that it has met in a trial, which stands in place of `strength` for that pair. */
  trials: list({ enemy: text(), strength: quantity(1, 0.01, 1_000_000) }),
  discipline: quantity(1, 0.01, 10_000),
  /** The UUID of a typical soldier. */
  soldier: optionalText(),
  /** The id of the enemy before whom it collapses first. */
  givesWayTo: optionalText(),
  /** The key of a battle's last change to `soldiers`. It starts with the battle's id while the losses are off. */
  settledBattle: optionalText(),
  notes: new foundry.data.fields.HTMLField(),
});

export class ArmyData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static readonly type = "army";
  static override defineSchema = schema;
}

export type Army = Actor.OfType<"army">;

export function isArmy(actor: Actor.Implementation | null | undefined): actor is Army {
  return actor?.type === "army";
}

declare module "../models.ts" {
  interface ActorModels {
    army: typeof ArmyData;
  }
}
