import { VERDICTS } from "../../rules/skills/follow-ups.ts";
import { list, optionalText, quantity, text } from "../fields.ts";

const realTime = () => quantity(0, 0, Number.MAX_SAFE_INTEGER);

/** Kept on the actor, so that deleting a roll from the chat log does not earn another. */
export const followUpSchema = () => ({
  followUps: new foundry.data.fields.SchemaField({
    /** Whose they are. An unlinked token inherits its base actor's, and must ignore them. */
    actor: text(),
    latest: list({ card: text(), sentAt: realTime(), led: text(), verdict: optionalText(VERDICTS) }),
    closedUpTo: realTime(),
  }),
});
