import { isParty, type Party } from "../../data/actor/party.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { mayBeMember, membersOf, playersActors } from "../../queries/party/party.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";

/** A new party starts with the players' actors. Its stash is theirs, so that they can use it with no GM there. */
export function foundParty(party: Actor.Implementation, data: object): void {
  if (!isParty(party) || foundry.utils.hasProperty(data, "system.members")) return;
  party.updateSource({
    system: { members: playersActors().map(({ uuid }) => uuid) },
    ...(!foundry.utils.hasProperty(data, "ownership") && {
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    }),
  });
}

function changeMembers(party: Party, change: (uuids: string[]) => string[]): Promise<unknown> {
  requireGM();
  return inTurn(party, () => party.update({ system: { members: change(membersOf(party).map(({ uuid }) => uuid)) } }));
}

export async function addMember(party: Party, actor: Actor.Implementation | null): Promise<void> {
  if (!mayBeMember(actor)) throw new Refusal("SAGA.Party.notMember");
  if (requireInWorld(actor).isToken) throw new Refusal("SAGA.Party.unlinked");
  await changeMembers(party, (uuids) => [...new Set([...uuids, actor.uuid])]);
}

export async function removeMember(party: Party, uuid: string): Promise<void> {
  await changeMembers(party, (uuids) => uuids.filter((other) => other !== uuid));
}

export async function putInPlay(party: Party): Promise<void> {
  requireGM();
  await game.settings.set(SYSTEM_ID, "party", requireInWorld(party).id ?? "");
}
