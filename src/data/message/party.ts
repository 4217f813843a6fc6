import { actorAt, tokenAt, tokenOf } from "../../platform/actors.ts";
import { t } from "../../platform/text.ts";

/** Someone on a card. It holds the token's name and never the actor's, which may be a secret. */
export interface Party {
  actor: string;
  token: string | null;
  name: string;
  hidden: boolean;
}

export function partyOf(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | null = tokenOf(actor),
): Party {
  return {
    actor: actor.uuid,
    token: token?.uuid ?? null,
    name: token?.name ?? actor.prototypeToken.name,
    hidden: token?.hidden ?? false,
  };
}

/** Whether this user must not learn that the party is there. */
export function isUnseen({ actor, token, hidden }: Party): boolean {
  return (tokenAt(token)?.hidden ?? hidden) && !game.user.isGM && !actorAt(actor)?.isOwner;
}

export function shownName(party: Party): string {
  return isUnseen(party) ? t("SAGA.Card.unseen") : party.name;
}

/** An alias alone, so that neither Foundry nor a module falls back on the actor's name or portrait. */
export function speakerOf({ name, hidden }: Party): { alias: string } {
  return { alias: hidden ? t("SAGA.Card.unseen") : name };
}
