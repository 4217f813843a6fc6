import { AREA_STATES } from "../../rules/pool/harm.ts";
import { BODY_AREAS, type BodyArea } from "../../rules/pool/location.ts";
import { POOL_TIERS } from "../../rules/pool/pool.ts";
import { choice, fieldsNamed, flag, list, optionalText, text, wholeNumber } from "../fields.ts";
import { anyNumber, omissibleFlag, omissibleGroup, omissibleNumber, omissibleText, recordSchema } from "../record.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const area = () => choice(BODY_AREAS as [BodyArea, ...BodyArea[]]);

const omissibleList = <Field extends foundry.data.fields.DataField.Any>(element: Field) =>
  new ArrayField(element, { required: false, initial: undefined });

const dodgeSchema = () => ({
  faces: new SchemaField(
    fieldsNamed(POOL_TIERS, () => new ArrayField(wholeNumber(1, 1, 6))),
    { nullable: true, initial: null },
  ),
  names: omissibleGroup(fieldsNamed(POOL_TIERS, () => text())),
  seenBy: choice(["all", "owner", "gm"]),
  successes: anyNumber(),
  hit: flag(),
  armor: anyNumber(),
  damage: anyNumber(),
});

/** The fields of every kind of `HarmChange`. */
const changeSchema = () => ({
  kind: choice(["dodge", "blow", "damage", "tend", "rest", "consciousness", "willpower"]),
  body: omissibleNumber(),
  dodge: omissibleGroup(dodgeSchema()),
  area: omissibleText(BODY_AREAS),
  by: omissibleNumber(),
  to: omissibleNumber(),
  rest: omissibleGroup({ days: anyNumber(), expertCare: flag() }),
  conscious: omissibleFlag(),
  roll: omissibleGroup({ due: text(), round: optionalText(), successes: anyNumber() }),
  landed: omissibleGroup({ area: area(), state: choice(AREA_STATES) }),
  hurts: omissibleList(
    new SchemaField({
      area: area(),
      by: anyNumber(),
      tended: new ArrayField(flag()),
      restedDaysBefore: omissibleNumber(),
    }),
  ),
  owed: omissibleList(new ArrayField(text())),
  rolledIn: omissibleList(optionalText()),
  fainted: omissibleList(optionalText()),
});

/** A dice-pool character's `Harm`, and the record that explains it. */
export const harmSchema = () => ({
  hurts: list({ area: area(), damage: anyNumber(), tended: flag(), restedDays: anyNumber() }),
  owed: new ArrayField(text()),
  rolledIn: optionalText(),
  fainted: optionalText(),
  ...recordSchema(changeSchema()),
});
