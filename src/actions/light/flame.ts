import { accountOf } from "../../data/account.ts";
import { isLit, type LampItem, lampsOf } from "../../data/item/lamp.ts";
import { actsOn } from "../../foundry/acting-client.ts";
import { builtTokens, everyActor } from "../../foundry/actors.ts";
import { attempt } from "../../foundry/text.ts";
import { lineStands } from "../../queries/goods/holdings.ts";
import type { GoodsChange } from "../../rules/goods/holdings.ts";
import { changed, type Flame, ranOutAt, rewound, secondsLeft } from "../../rules/light/flame.ts";
import { Refusal } from "../../rules/refusal.ts";
import { now } from "../../settings/clock.ts";
import { changeGoods, undoGoods } from "../goods/change.ts";
import { takeStep } from "../intents.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

// A torch or a flask is taken first, under the serial of the change that it belongs to, and the flame is written second.
// So whoever tends the flame next can finish what was cut off, and takes nothing twice.

type Bearer = Actor.Implementation;

const oneOf = (itemId: string): GoodsChange => ({ items: [{ itemId, by: -1 }] });

/** An import may bring back an earlier serial, so the id also names the import. */
function takingId(actor: Bearer, itemId: string | null, serial: number): string {
  return `flame-${itemId}-${serial}-${accountOf(actor).sealed}`;
}

function nextId(actor: Bearer, { id, system }: LampItem): string {
  return takingId(actor, id, system.flame.serial + 1);
}

async function save(item: LampItem, flame: Flame): Promise<void> {
  if (item.actor?.items.has(item.id ?? "")) await item.update({ system: { flame } });
}

function flasksOf(actor: Bearer): Item.OfType<"gear">[] {
  return actor.itemTypes.gear.filter(({ system }) => system.identifier === "lamp-oil");
}

/** Fills a lantern and lights it. */
async function refill(actor: Bearer, item: LampItem): Promise<void> {
  const [{ flame }, id] = [item.system, nextId(actor, item)];
  const isPoured = lineStands(actor.uuid, id);
  const took = flasksOf(actor).find((flask) => isPoured || flask.system.quantity > 0)?.id ?? "";
  if (!took && !isPoured) throw new Refusal("SAGA.Flame.noOil", { name: item.name });
  await changeGoods(actor.uuid, id, oneOf(took));
  await save(item, changed(flame, { at: now(), isLit: true, burnt: 0, took }));
}

/** A torch is used up, and the next of its stack is whole. A lantern is only empty. */
async function burnOut(actor: Bearer, item: LampItem, at: number): Promise<void> {
  const [{ lamp, flame, quantity }, id] = [item.system, nextId(actor, item)];
  const took = !lamp.burnsOil && (quantity > 0 || lineStands(actor.uuid, id)) ? (item.id ?? "") : "";
  if (took) await attempt(() => changeGoods(actor.uuid, id, oneOf(took)));
  await save(item, changed(flame, { at, isLit: false, ranOut: true, took, ...(!lamp.burnsOil && { burnt: 0 }) }));
}

/** Undoing time gives back what this actor burnt or poured in that time. A copied or given flame cost them nothing. */
async function giveBack(actor: Bearer, itemId: string | null, flame: Flame | undefined): Promise<void> {
  for (const { serial, took } of flame?.changes.filter(({ at }) => at > now()) ?? []) {
    const id = takingId(actor, itemId, serial);
    if (lineStands(actor.uuid, id)) await undoGoods(actor.uuid, id, oneOf(took));
  }
}

async function rewind(actor: Bearer, item: LampItem): Promise<void> {
  const { flame } = item.system;
  await giveBack(actor, item.id, flame);
  await save(item, rewound(flame, now()));
}

async function tend(actor: Bearer, item: LampItem): Promise<void> {
  if (item.system.flame.changes.some(({ at }) => at > now())) await rewind(actor, item);
  const { lamp, flame } = item.system;
  const outAt = ranOutAt(lamp, flame, now());
  if (outAt !== null) await burnOut(actor, item, outAt);
  else if (lamp.burnsOil && lineStands(actor.uuid, nextId(actor, item))) await refill(actor, item);
}

/** Writes down what the clock has done to each flame. Its light has gone or come back already. */
export async function tendFlames(): Promise<void> {
  if (!game.ready) return;
  for (const actor of everyActor((token) => builtTokens.has(token)).filter(actsOn)) {
    // A stack that has been given or thrown away is still known by its spare.
    for (const { itemId, source } of accountOf(actor).spares.values())
      if (!actor.items.has(itemId))
        await takeStep(() => giveBack(actor, itemId, (source.system as { flame?: Flame }).flame));
    for (const item of lampsOf(actor).filter(({ system }) => system.flame.changes.length))
      await inTurn(`flame.${item.uuid}`, () => takeStep(() => tend(actor, item)));
  }
}

/** Lights a torch or a lamp, or puts it out. An empty lantern is first filled from its bearer's oil. */
export async function switchFlame(actor: Bearer, item: LampItem): Promise<void> {
  requireOwner(actor);
  await inTurn(`flame.${item.uuid}`, async () => {
    if (actor.items.get(item.id ?? "") !== item) throw new Refusal("SAGA.Refusal.itemGone");
    const wasLit = isLit(item);
    await tend(actor, item);
    if (isLit(item) !== wasLit) return;
    const { lamp, flame, quantity } = item.system;
    if (!quantity) throw new Refusal("SAGA.Refusal.noneLeft", { name: item.name });
    if (!wasLit && lamp.burnsOil && !secondsLeft(lamp, flame, now())) return refill(actor, item);
    await save(item, changed(flame, { at: now(), isLit: !wasLit }));
  });
}
