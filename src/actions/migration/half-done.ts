// Format 2 listed the ids of an item's latest changes of quantity on the item, and made each of a journey's payments a
// deal. An action that was cut off must not repeat the steps which those show, nor lose the rest.
import { isFighter } from "../../data/actor/fighter.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import { unlessDamaged } from "../../foundry/damage-report.ts";
import { idWithin } from "../../foundry/ids.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { attempt } from "../../foundry/text.ts";
import { batchAt } from "../../queries/trade/progress.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { type ItemChange, withFields } from "../../rules/goods/holdings.ts";
import type { Toll } from "../../rules/party/toll.ts";
import { checked, parsed } from "../../rules/stored.ts";
import { changeGoods } from "../goods/change.ts";
import { addLines } from "../goods/lines.ts";
import { type Holder, intentHolders, notesOn, strikeOut } from "../intents.ts";

const { getProperty, hasProperty } = foundry.utils;

/** The data of the intents that change goods. Each kind has some of it. */
interface Noted {
  id?: string;
  toll?: Toll;
  actor?: string;
  holder?: string;
  itemId?: string;
  spent?: number;
  stacks?: (Thing & { system: { quantity: number } })[];
  source?: Thing;
  slot?: string;
  buyer?: string;
  batch?: string;
  card?: string;
}

function isCounted(uuid: string, id: string): boolean {
  const idsOn = (item: object): unknown[] => [getProperty(item, `flags.${SYSTEM_ID}.purchases`)].flat();
  return !!actorAt(uuid)?.items.some((item) => idsOn(item).includes(id));
}

function isPaid(uuid: string, batch: string): boolean {
  return batchAt(uuid, batch).length > 0;
}

/** An empty line, so that `changeGoods` skips the change of this id. */
function markDone(uuid: string, id: string): Promise<void> {
  return addLines(uuid, () => [{ id, counts: [] }]);
}

async function markJourney({ paid, eaten }: Toll, id: string): Promise<void> {
  const oldId = (letter: string, at: number): string => letter + at.toString(36).padStart(3, "0") + id.slice(4);
  for (const [at, { uuid }] of paid.entries()) {
    if (isPaid(uuid, oldId("p", at))) await markDone(uuid, `${id}-paid${at}`);
    if (isPaid(uuid, oldId("r", at))) await markDone(uuid, `${id}-paid${at}-undo`);
  }
  for (const [at, { uuid }] of eaten.entries()) {
    if (isCounted(uuid, oldId("e", at))) await markDone(uuid, `${id}-eaten${at}`);
    if (isCounted(uuid, oldId("u", at))) await markDone(uuid, `${id}-eaten${at}-undo`);
  }
}

/** Splitting a stack and recovering missiles are one change each now, so whatever is left of them is made here. */
async function finishChange(
  id: string,
  { holder = "", itemId, spent, stacks = [], source, slot }: Noted,
): Promise<void> {
  const leaving = source ? { itemId, by: -1 } : { itemId, by: 0, spent: -(spent ?? 0) };
  const arriving = source
    ? [{ itemId: idWithin(id, 0), source: withFields(source, { slot }), by: 1 }]
    : stacks.map((stack) => ({ source: stack, by: stack.system.quantity }));
  const items: ItemChange[] = arriving.filter((_, at) => !isCounted(holder, idWithin(id, at)));
  if (!isCounted(holder, id)) items.unshift(leaving);
  await attempt(() => changeGoods(holder, id, { items }));
}

function readNote(text: string): { kind: string; holder: string; data: Noted } {
  const note = parsed<ReturnType<typeof readNote>>(text, { kind: "text", holder: "text", data: "object" });
  if (note.data.toll) checked<Pick<Toll, "paid" | "eaten">>(note.data.toll, { paid: "list", eaten: "list" });
  return note;
}

async function convertNote(holder: Holder, id: string, text: string): Promise<void> {
  const note = unlessDamaged(holder.name, text, readNote);
  if (note?.holder !== holder.uuid) return;
  const { kind, data } = note;
  if (data.toll && data.id) await markJourney(data.toll, data.id);
  if (kind === "use" && data.actor && isCounted(data.actor, id)) await markDone(data.actor, id);
  if (kind === "battle" || kind === "undoBattle")
    await holder.setFlag(SYSTEM_ID, `intents.${id}`, text.replace('"settlement":{"receipt":', '"settlement":{"key":'));
  if (kind === "split" || kind === "recoverMissiles") await finishChange(id, data);
  if (kind === "namedPrice" && isPaid(data.buyer ?? "", data.batch ?? ""))
    await game.messages.get(data.card ?? "")?.update({ system: { state: "bought" } });
  if (["split", "recoverMissiles", "namedPrice"].includes(kind)) await strikeOut(holder, id);
}

export async function convertHalfDone(): Promise<void> {
  for (const holder of intentHolders())
    for (const [id, text] of Object.entries(notesOn(holder))) await convertNote(holder, id, text);

  // A mount used to be created before its item was taken.
  for (const rider of everyActor((token) => hasProperty(token._source, "delta.system.mount")).filter(isFighter)) {
    const { id, bought: itemId } = rider.system.mount;
    if (id && itemId && game.actors.has(id) && !isCounted(rider.uuid, id))
      await attempt(() => changeGoods(rider.uuid, id, { items: [{ itemId, by: -1 }] }));
  }
}
