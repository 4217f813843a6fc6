import { ROUND_SECONDS } from "../../rules/attack/missiles.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { AIMS } from "../../rules/magic/workings.ts";
import { choice, flag, optionalNumber, quantity } from "../fields.ts";
import { workingsSchema } from "../workings.ts";
import { descriptionSchema } from "./belonging.ts";

const schema = () => ({
  ...descriptionSchema(),
  ...workingsSchema(),
  aim: choice(AIMS, "touch"),
  /** Null stands for the creature's own. */
  accuracy: optionalNumber(-100, 1000, { integer: true }),
  power: optionalNumber(-100, 1000, { integer: true }),
  /** Without a damage roll, a hit brings only what its workings say. */
  damages: flag(true),
  wound: choice(WOUND_KINDS),
  /** The widest gap between two tokens that a blow can cross. */
  reachM: quantity(3, 0, 1000),
  secondsPerShot: quantity(ROUND_SECONDS, 0.1, 3600),
});

export type AttackItem = Item.OfType<"attack">;

/** One of a creature's attacks or abilities. */
export class AttackData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "attack";
  static override defineSchema = schema;

  /** Null for an ability, which needs no roll to hit. */
  get mode(): "melee" | "missile" | null {
    if (this.extentM !== null) return "missile";
    return this.aim === "touch" ? "melee" : null;
  }
}

declare module "../models.ts" {
  interface ItemModels {
    attack: typeof AttackData;
  }
}
