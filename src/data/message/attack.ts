import type { AttackChoice } from "../../rules/attack/attack-choice.ts";
import type { ToHit } from "../../rules/attack/to-hit.ts";
import { attackChoiceField, figure, optionalFigure } from "../actor/fighting.ts";
import { flag, list, optionalText, text } from "../fields.ts";
import { type Participant, speakerOf } from "./participant.ts";

const { ObjectField, SchemaField } = foundry.data.fields;

/** The rolls of one attack, and what was declared for them. */
export interface Attack {
  attacker: Participant;
  weapon: string;
  choice: AttackChoice;
  toHit: ToHit;
  die: number;
  /** Null for a miss, and for a spell. */
  damage: { formula: string; face: number | null; roll: number; factor: number } | null;
  roundsFought: number;
  /** When it was made, by the system's clock. */
  time: number;
  /** Its place among all of the attacker's attacks, from 1. It is 0 on a card of format 1. */
  n: number;
  /** The time until the attacker can attack again. */
  seconds: number;
  /** The slot that an aimed spell uses up. */
  spellSlot: number | null;
}

const optional = { required: true, nullable: true, initial: null } as const;

export const attackField = () =>
  new SchemaField(
    {
      attacker: new SchemaField({ actor: text(), token: optionalText(), name: text(), hidden: flag() }),
      weapon: text(),
      choice: attackChoiceField(),
      toHit: new SchemaField({
        needed: figure(),
        parts: list({ label: text(), value: figure(), details: new ObjectField({ required: false }) }),
      }),
      die: figure(),
      damage: new SchemaField({ formula: text(), face: optionalFigure(), roll: figure(), factor: figure(1) }, optional),
      roundsFought: figure(),
      time: figure(),
      n: figure(),
      seconds: figure(),
      spellSlot: optionalFigure(),
    },
    optional,
  );

/**
 * The speaker of an attack's card, and the flag that Automated Animations reads. An animation plays for everyone, so
 * a secret attack gets none. The speaker never names the actor, whose name may be a secret.
 */
export function animationData(
  attacker: Participant,
  item: Item.Implementation | null | undefined,
  secret = false,
): { speaker: { alias: string; scene?: string; token?: string }; flags: { saga?: { itemUuid: string } } } {
  const speaker = speakerOf(attacker);
  if (!item || !attacker.token || attacker.hidden || secret) return { speaker, flags: {} };
  const [, scene, , token] = attacker.token.split(".");
  return { speaker: { ...speaker, scene, token }, flags: { saga: { itemUuid: item.uuid } } };
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ChatMessage: { saga: { itemUuid?: string } };
  }
}
