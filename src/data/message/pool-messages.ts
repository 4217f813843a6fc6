import type { Tier } from "../../rules/pool/pool.ts";
import { data, optionalData, optionalNumber, optionalText, text, wholeNumber } from "../fields.ts";
import type { Participant } from "./participant.ts";

const { ArrayField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

/** The dice are the message's first roll. A second one is the pool that opposed it. */
const common = () => ({ title: text(), names: data<Partial<Record<Tier, string>>>() });

const rollSchema = () => ({
  ...common(),
  needed: optionalNumber(1, 1000, { integer: true }),
  /** The earlier roll that this one opposes, by the id of its message. */
  opposes: optionalText(),
  /** For a roll to stay conscious, the entry that it made in the roller's record. */
  willpower: optionalData<{ uuid: string; key: string; id: string }>(),
});

const attackSchema = () => ({
  ...common(),
  successes: wholeNumber(0, 0, 1000),
  damageClass: wholeNumber(1, 1, 100),
  targets: new ArrayField(data<Participant>()),
  attacker: text(),
  /** The round of combat in which it was made. */
  round: optionalText(),
});

export class PoolRollData extends TypeDataModel<ReturnType<typeof rollSchema>, ChatMessage.Implementation> {
  static readonly type = "poolRoll";
  static override defineSchema = rollSchema;
}

export class PoolAttackData extends TypeDataModel<ReturnType<typeof attackSchema>, ChatMessage.Implementation> {
  static readonly type = "poolAttack";
  static override defineSchema = attackSchema;
}

declare module "../models.ts" {
  interface MessageModels {
    poolRoll: typeof PoolRollData;
    poolAttack: typeof PoolAttackData;
  }
}
