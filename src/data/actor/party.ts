import { text } from "../fields.ts";
import { stashSchema } from "./stash.ts";

const { ArrayField } = foundry.data.fields;

const schema = () => ({
  ...stashSchema(),
  /** The UUIDs of actors in the sidebar. */
  members: new ArrayField(text()),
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
