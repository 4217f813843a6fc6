import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import type { Advance } from "../../rules/advancement/history.ts";
import { RANKS } from "../../rules/skills/disciplines.ts";
import { choice, fieldsNamed, flag, list, optionalNumber, text } from "../fields.ts";
import { anyNumber } from "../record.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const OPTIONAL = { required: true, nullable: true, initial: null } as const;

export const scoresField = () => new SchemaField(fieldsNamed(ATTRIBUTES, anyNumber));

export const optionalGroup = <Schema extends foundry.data.fields.DataSchema>(schema: Schema) =>
  new SchemaField<Schema, typeof OPTIONAL>(schema, OPTIONAL);

export const advancesField = () =>
  list({
    id: text(),
    level: anyNumber(),
    training: scoresField(),
    picks: list({
      key: text(),
      name: text(),
      rank: choice(RANKS),
      gain: anyNumber(),
      carried: anyNumber(),
      within: new ArrayField(text()),
    }),
    split: new ArrayField(text()),
    allowed: flag(),
    typed: optionalNumber(-1e6, 1e6),
    building: optionalGroup({
      replaced: new SchemaField({ allocation: scoresField(), training: scoresField(), adjustment: scoresField() }),
      items: list({ id: text(), quantity: anyNumber(), priceDollars: anyNumber() }),
      paidDollars: anyNumber(),
    }),
  });

/** Empty for a creature. Items are prepared before their actor's own data, so this reads the source. */
export function advancesOf(actor: Actor.Implementation | null): Advance[] {
  const source: object | undefined = actor?._source.system;
  return source && "advances" in source ? (source.advances as Advance[]) : [];
}
