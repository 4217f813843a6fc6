import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { isParty, type Party } from "../../data/actor/party.ts";
import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { chosenPartyId } from "../../settings/party.ts";

export type Member = Fighter | PoolCharacter;

export function mayBeMember(actor: Actor.Implementation | null | undefined): actor is Member {
  return isFighter(actor) || isPoolCharacter(actor);
}

export function membersOf({ system }: Party): Member[] {
  return system.members.map((id): Actor.Implementation | undefined => game.actors.get(id)).filter(mayBeMember);
}

/** The party in play: the one that the GM chose, or else the oldest. */
export function currentParty(): Party | undefined {
  const actors: Actor.Implementation[] = game.actors.contents;
  const parties = actors.filter(isParty).sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  return parties.find(({ id }) => id === chosenPartyId()) ?? parties[0];
}

/** Who the party is, in both games. Until a party has members, it is everyone whom a player owns. */
export function partyMembers(): Member[] {
  const party = currentParty();
  const members = party ? membersOf(party) : [];
  const actors: Actor.Implementation[] = game.actors.contents;
  return members.length ? members : actors.filter(mayBeMember).filter(({ hasPlayerOwner }) => hasPlayerOwner);
}
