import { text } from "../fields.ts";

const { ArrayField, HTMLField } = foundry.data.fields;

const schema = () => ({
  /** The UUIDs of actors in the sidebar. */
  members: new ArrayField(text()),
  notes: new HTMLField(),
});

export class PartyData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static readonly type = "party";
  static override defineSchema = schema;
}

export type Party = Actor.OfType<"party">;

export function isParty(actor: Actor.Implementation | null | undefined): actor is Party {
  return actor?.type === "party";
}

declare module "../models.ts" {
  interface ActorModels {
    party: typeof PartyData;
  }
}
