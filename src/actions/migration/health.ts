import { isFighter } from "../../data/actor/fighter.ts";
import { isAssault } from "../../data/message/assault.ts";
import { RECORDING, recordOf } from "../../data/record.ts";
import { threatsOf } from "../../queries/assault/threats.ts";
import { isRevealing } from "../../rules/assault/answers.ts";
import type { Change } from "../../rules/health/health.ts";
import type { Entry } from "../../rules/record/record.ts";
import { now } from "../../settings/clock.ts";
import { inTurn } from "../queue.ts";
import { trimmed } from "../record.ts";

/** Gives an answer what format 1 read from its card: its time, its cause, and who may see and undo it. */
function withCardFacts(entry: Entry<Change>): Entry<Change> {
  const message = game.messages.get(entry.message ?? "");
  const threat = isAssault(message) && threatsOf(message).find(({ key }) => key === entry.key);
  const { change } = entry;
  if (!threat) return { ...entry, time: change.injury?.time || entry.time };
  const { blow, step, cause, secret } = threat;
  return {
    ...entry,
    time: blow.attack?.time ?? (change.injury?.time || entry.time),
    follows: cause?.id,
    change: { ...change, secret: secret || undefined, revealing: isRevealing(blow.chain, step, change) || undefined },
  };
}

async function convertRecordOf(actor: Actor.Implementation): Promise<void> {
  const { record: all, horizon } = trimmed(actor, { state: null, ...recordOf(actor) });
  const dated = all.map((entry) => ({ ...entry, time: entry.time || now() }));
  const record = isFighter(actor) ? (dated as Entry<Change>[]).map(withCardFacts) : dated;
  const changes: Record<string, unknown> = { system: { record, horizon } };
  await actor.update(changes, { ...RECORDING });
}

/** Dates and trims the records of both games. A token that has none of its own goes on following its base actor's. */
export async function convertWorld(): Promise<void> {
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, _source }) => !actorLink && foundry.utils.hasProperty(_source, "delta.system.record")),
  );
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])]) {
    if (recordOf(actor).record.length) await inTurn(actor, () => convertRecordOf(actor));
  }
}
