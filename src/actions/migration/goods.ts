import { accountOf } from "../../data/account.ts";
import { purseOf } from "../../data/actor/stash.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import { unlessDamaged } from "../../foundry/damage-report.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { type Count, PURSE } from "../../rules/goods/account.ts";
import { usesTaken } from "../../rules/goods/holdings.ts";
import type { Reason } from "../../rules/refusal.ts";
import { parsed } from "../../rules/stored.ts";
import { type Deal, lineId, WITHDRAWN } from "../../rules/trade/deal.ts";
import { sharesOf } from "../../rules/trade/prices.ts";
import { addLines, type Draft } from "../goods/lines.ts";
import type { Holder } from "../intents.ts";

const { getProperty, hasProperty } = foundry.utils;

/** Format 2 kept an actor's deals as numbered entries of moves, in `flags.saga.books`. */
interface Move {
  deal: string;
  asker: string;
  stage: "offer" | "recall" | "claim" | "accept" | "refuse" | "close";
  terms?: Deal & { sharers?: string[] };
  change?: { dollars: number; counts: (Count & { source: Thing })[] };
  reason?: Reason;
}

interface Entry {
  n: number;
  moves: Move[];
}

/** Each move, with those of its counts that the purse and items do not show yet. */
function movesOf(actor: Actor.Implementation): (Move & { counts: Count[]; unshown: Count[] })[] {
  const name = actor.uuid.replaceAll(".", "-");
  const pages: object[] = Object.values(getProperty(actor._source, `flags.${SYSTEM_ID}.books.${name}`) ?? {});
  const stored: unknown[] = pages.flatMap(Object.values);
  const done = Math.max(0, ...stored.filter((value) => typeof value === "number"));
  const read = (text: string): Entry => parsed<Entry>(text, { n: "number", moves: "list" });
  const entries = stored.flatMap((text) => (typeof text === "string" && unlessDamaged(actor.name, text, read)) || []);
  const firstUnshown = ({ itemId }: Count): number => {
    const document = itemId === PURSE ? actor : actor.items.get(itemId);
    const [holder, n] = String(getProperty(document?._source ?? {}, `flags.${SYSTEM_ID}.booked`)).split(" ");
    return !document ? done : holder === name ? Number(n) : 0;
  };
  return entries
    .filter((entry) => entries.find(({ n }) => n === entry.n) === entry)
    .flatMap(({ n, moves }) =>
      moves.map((move) => {
        const { dollars = 0, counts: items = [] } = move.change ?? {};
        const counts: Count[] = items.map(({ itemId, by, source, removes }) => ({
          itemId,
          by,
          removes,
          used: usesTaken(source),
        }));
        if (dollars) counts.push({ itemId: PURSE, by: dollars });
        return { ...move, counts, unshown: counts.filter((count) => n >= firstUnshown(count)) };
      }),
    );
}

function termsOf({ sharers, ...terms }: NonNullable<Move["terms"]>): Deal {
  const stash = actorAt(terms.other ?? "");
  const shares =
    stash &&
    sharers &&
    sharesOf(purseOf(stash), sharers.length).map((share, at): [string, number] => [sharers[at]!, share]);
  const lots = terms.takes.lots.map(({ source: _, ...lot }) => lot);
  return { ...terms, takes: { ...terms.takes, lots }, shares: shares ?? undefined };
}

/** A line for each move of a deal that has not failed, and one that takes off whatever the actor shows already. */
function linesFor(actor: Actor.Implementation, stages: Move["stage"][]): Draft[] {
  const all = movesOf(actor);
  const failed = new Set(all.flatMap(({ stage, deal, reason }) => (stage === "close" && reason ? deal : [])));
  const moves = all.filter(({ stage }) => stages.includes(stage));
  const lines = moves.flatMap(({ deal: id, asker, stage, terms, counts, reason }): Draft[] => {
    if (failed.has(id) || stage === "claim") return [];
    const kind = stage === "refuse" || stage === "recall" ? "refusal" : stage;
    const why = stage === "recall" ? WITHDRAWN : reason;
    return [{ id: lineId(id, kind), counts, deal: { id, asker }, terms: terms && termsOf(terms), reason: why }];
  });
  const sums = new Map<string, number>();
  const add = ({ itemId, by }: Count, sign: number): unknown =>
    sums.set(itemId, toCents((sums.get(itemId) ?? 0) + sign * by));
  for (const count of lines.flatMap(({ counts }) => counts)) add(count, -1);
  for (const count of moves.flatMap(({ unshown }) => unshown)) add(count, 1);
  const counts = [...sums].map(([itemId, by]) => ({
    itemId,
    by,
    removes: lines.some((line) => line.counts.some((one) => one.itemId === itemId && one.removes)),
  }));
  const spares = moves.flatMap(({ change }) => change?.counts.map(({ itemId, source }) => ({ itemId, source })) ?? []);
  const id = `format-2-${stages[0]}`;
  return moves.length && !accountOf(actor).lines.has(id) ? [...lines, { id, counts, spares }] : [];
}

/** Answers are converted before offers, or an offer that had been accepted would be accepted again. */
export async function convertBooks(): Promise<void> {
  const hasBook = ({ _source }: { _source: object }, path = ""): boolean =>
    hasProperty(_source, `${path}flags.${SYSTEM_ID}.books`);
  const actors = everyActor((token) => hasBook(token, "delta.")).filter((actor) => hasBook(actor));
  for (const stages of [
    ["accept", "refuse"],
    ["offer", "recall", "close"],
  ] as Move["stage"][][]) {
    for (const actor of actors) await addLines(actor.uuid, () => linesFor(actor, stages));
  }
  for (const actor of actors.toReversed()) await (actor as unknown as Holder).unsetFlag(SYSTEM_ID, "books");
}
