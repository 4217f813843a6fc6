import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { isParty, type Party } from "../../data/actor/party.ts";
import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { actorAt } from "../../foundry/actors.ts";
import { chosenPartyId } from "../../settings/party.ts";

export type Member = Fighter | PoolCharacter;

export function mayBeMember(actor: Actor.Implementation | null | undefined): actor is Member {
  return isFighter(actor) || isPoolCharacter(actor);
}

export function membersOf({ system }: Party): Member[] {
  return system.members.map(actorAt).filter(mayBeMember);
}

/** The party in play: the one that the GM chose, or else the oldest. */
export function currentParty(): Party | undefined {
  const actors: Actor.Implementation[] = game.actors.contents;
  const parties = actors.filter(isParty).sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  return parties.find(({ id }) => id === chosenPartyId()) ?? parties[0];
}

export function playersActors(): Member[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter(mayBeMember).filter(({ hasPlayerOwner }) => hasPlayerOwner);
}

/** Who the party is, in both games. Until a party has members, it is everyone whom a player owns. */
export function partyMembers(): Member[] {
  const party = currentParty();
  const members = party ? membersOf(party) : [];
  return members.length ? members : playersActors();
}
