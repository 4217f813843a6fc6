import { MAX_SOLDIERS } from "../../rules/mass/casualties.ts";
import { optionalText, quantity, wholeNumber } from "../fields.ts";

const schema = () => ({
  /** Before the battle in progress, whose losses come off when it ends. */
  soldiers: wholeNumber(1000, 0, MAX_SOLDIERS),
  strength: quantity(1, 0.01, 10_000),
  discipline: quantity(1, 0.01, 10_000),
  /** The UUID of a typical soldier. */
  soldier: optionalText(),
  /** The id of the enemy before whom it collapses first. */
  givesWayTo: optionalText(),
  /** The battle whose losses have come off `soldiers`. Written with them, so that they come off only once. */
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
