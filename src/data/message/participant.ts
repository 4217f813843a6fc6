import { actorAt, tokenAt, tokenOf } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { flag, optionalText, text } from "../fields.ts";

/** Someone on a card. It holds the token's name and never the actor's, which may be a secret. */
export interface Participant {
  actor: string;
  token: string | null;
  name: string;
  hidden: boolean;
}

export const participantSchema = () => ({ actor: text(), token: optionalText(), name: text(), hidden: flag() });

export function participantOf(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | null = tokenOf(actor),
): Participant {
  return {
    actor: actor.uuid,
    token: token?.uuid ?? null,
    name: token?.name ?? actor.prototypeToken.name,
    hidden: token?.hidden ?? false,
  };
}

/** Whether this user must not learn that the participant is there. */
export function isUnseen({ actor, token, hidden }: Participant): boolean {
  return (tokenAt(token)?.hidden ?? hidden) && !game.user.isGM && !actorAt(actor)?.isOwner;
}

export function shownName(participant: Participant): string {
  return isUnseen(participant) ? t("SAGA.Card.unseen") : participant.name;
}

/** An alias alone, so that neither Foundry nor a module falls back on the actor's name or portrait. */
export function speakerOf({ name, hidden }: Participant): { alias: string } {
  return { alias: hidden ? t("SAGA.Card.unseen") : name };
}
