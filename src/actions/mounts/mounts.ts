import { isCreature } from "../../data/actor/creature.ts";
import { type Fighter, isFighter, requireFighter } from "../../data/actor/fighter.ts";
import { isBelonging } from "../../data/actor/kit.ts";
import { linkOf, mountOf } from "../../data/actor/mount.ts";
import { hasFallen } from "../../data/actor/vitality.ts";
import { participantOf } from "../../data/message/participant.ts";
import { actsOn } from "../../foundry/acting-client.ts";
import { actorAt } from "../../foundry/actors.ts";
import { attempt, t } from "../../foundry/text.ts";
import { createOnce } from "../../platform/create-once.ts";
import { creatureSoldAs, fallMetres, madeWound, riders, wasNeverThrown } from "../../queries/mounts/mount.ts";
import { isWounded } from "../../rules/health/wounds.ts";
import { idWithin } from "../../foundry/ids.ts";
import { balanceOf, lineStands } from "../../queries/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { convertingFrom } from "../../settings/world-format.ts";
import { sendFall } from "../assault/assault.ts";
import { changeGoods } from "../goods/change.ts";
import { undoEntry } from "../health/health.ts";
import { defineIntent, type Step, takeStep } from "../intents.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";
import { lastFallAnswer, lastFallCard } from "./fall.ts";

type Mount = Fighter["system"]["mount"];

const NO_MOUNT = { riding: false, actor: null, rider: null, id: null, falls: 0, felledBy: null, bought: null };

function write(rider: Fighter, mount: Partial<Mount>): Promise<unknown> {
  return inTurn(rider, () => (rider as Actor.Implementation).update({ system: { mount } }));
}

function linkFor(rider: Fighter): Partial<Mount> {
  return { ...NO_MOUNT, rider: rider.uuid, id: foundry.utils.randomID() };
}

/** Puts a rider on a creature, or with null leaves them on foot with no mount. */
export async function setMount(actor: Actor.Implementation, mount: Actor.Implementation | null): Promise<void> {
  const rider = requireFighter(actor);
  requireOwner(requireInWorld(rider));
  if (!mount) return void (await write(rider, NO_MOUNT));
  requireOwner(requireInWorld(mount));
  const { name } = participantOf(mount);
  if (!isCreature(mount) || mount.system.carriesKg === null || mount.uuid === rider.uuid)
    throw new Refusal("SAGA.Refusal.notMount", { name });
  if (hasFallen(mount)) throw new Refusal("SAGA.Refusal.mountDown", { name });
  await write(rider, { ...linkFor(rider), actor: mount.uuid, riding: true });
}

export async function setRiding(rider: Fighter, riding: boolean): Promise<void> {
  requireOwner(rider);
  const mount = mountOf(rider);
  if (riding && mount && hasFallen(mount))
    throw new Refusal("SAGA.Refusal.mountDown", { name: participantOf(mount).name });
  await write(rider, { riding, felledBy: null });
}

/** Players may not create actors, so this asks whichever GM is or next comes online for the animal that was bought. */
export async function fetchMount(rider: Fighter, item: Item.Implementation): Promise<void> {
  requireOwner(requireInWorld(rider));
  if (!creatureSoldAs(item) || !isBelonging(item) || !item.system.quantity)
    throw new Refusal("SAGA.Refusal.noneLeft", { name: item.name });
  await write(rider, { ...linkFor(rider), bought: item.id });
}

interface Fetching {
  rider: string;
  /** The link's, which the creature and the change that uses up the item share, so that neither is doubled. */
  id: string;
  itemId: string;
  name: string;
  /** The UUID of the creature that the item stands for. */
  sold: string;
}

/** Once the item is used up the creature is made, even if its rider has chosen another mount since. */
export const fetchingMount = defineIntent<Fetching>("fetchMount", {
  shape: { rider: "text", id: "text", itemId: "text", name: "text", sold: "text" },
  steps({ rider: uuid, id, itemId, name, sold }) {
    const create = async (rider: Fighter): Promise<unknown> => {
      const creature = await fromUuid(sold);
      if (game.actors.has(id) || !(creature instanceof Actor)) return;
      if (rider.system.mount.id === id)
        await attempt(() => changeGoods(rider.uuid, id, { items: [{ itemId, by: -1 }] }));
      if (!lineStands(uuid, id)) return;
      const prototypeToken = { name, actorLink: true, disposition: rider.prototypeToken.disposition };
      const own = { _id: id, name, ownership: rider.ownership, prototypeToken };
      const source = foundry.utils.mergeObject(game.actors.fromCompendium(creature as Actor.Implementation), own);
      return createOnce("Actor", source as Actor.CreateData & { _id: string });
    };
    const mountUp = (rider: Fighter): unknown =>
      rider.system.mount.id === id &&
      rider.system.mount.bought &&
      write(rider, game.actors.has(id) ? { bought: null, actor: `Actor.${id}`, riding: true } : NO_MOUNT);
    const removeEmpty = (rider: Fighter): unknown =>
      game.actors.has(id) &&
      balanceOf(rider, itemId)?.tally.count === 0 &&
      changeGoods(rider.uuid, `${id}-empty`, {
        items: rider.items.has(itemId) ? [{ itemId, by: 0, removes: true }] : [],
      });
    return [create, mountUp, removeEmpty].map((step) => () => {
      const rider = actorAt(uuid);
      return isFighter(rider) && step(rider);
    });
  },
});

function fetching(rider: Fighter, id: string, itemId: string): Step {
  const item = rider.items.get(itemId);
  const [name, sold] = [item?.name ?? "", creatureSoldAs(item) ?? ""];
  return () => fetchingMount.carryOut({ rider: rider.uuid, id, itemId, name, sold });
}

/** The card has a fixed id, and the rider's write counts the fall, so it happens once whoever sees to it. */
function falling(rider: Fighter, mount: Actor.OfType<"creature">, id: string, falls: number): Step[] {
  const isOwed = (): boolean => rider.system.mount.riding && rider.system.mount.falls === falls;
  const metres = fallMetres(rider, mount);
  // One that was only marked with the skull has no wound to undo.
  const felledBy = (isWounded(mount.system.health.hp.value) && mount.system.record.findLast(madeWound)?.id) || null;
  const card = { id: idWithin(id, falls), title: t("SAGA.Mount.fall") };
  const mode = participantOf(rider).hidden ? "gm" : "public";
  return [
    () => isOwed() && sendFall({ ...card, mode, metres, targets: [rider] }),
    // If it is the token of a sidebar creature, the link moves to it, so that deleting it leaves no second mount.
    () => isOwed() && write(rider, { actor: mount.uuid, riding: false, falls: falls + 1, felledBy }),
  ];
}

/** The blow that felled the mount has been undone, so its rider never fell. */
function remounting(rider: Fighter): Step[] {
  const card = (): ChatMessage.Implementation | undefined => game.messages.get(lastFallCard(rider));
  const mayDelete = !card() || card()?.canUserModify(game.user, "delete");
  const unfall = async (): Promise<void> => {
    const answer = lastFallAnswer(rider);
    try {
      if (answer) await undoEntry(rider, answer);
    } catch (error) {
      // A step made since the mount's undo was allowed may hold the fall in place. The user is told why once.
      if (error instanceof Refusal) await write(rider, { felledBy: null });
      throw error;
    }
  };
  return mayDelete ? [unfall, () => card()?.delete(), () => write(rider, { riding: true, felledBy: null })] : [];
}

/** What has yet to follow for a rider from the state of their mount. */
function stepsOwed(rider: Fighter): Step[] {
  const { riding, id, falls, bought } = rider.system.mount;
  const mount = mountOf(rider);
  if (!id || !rider.isOwner) return [];
  if (bought) return game.user.isGM ? [fetching(rider, id, bought)] : [];
  if (!mount) return linkOf(rider) ? [() => write(rider, NO_MOUNT)] : [];
  if (hasFallen(mount)) return riding ? falling(rider, mount, id, falls) : [];
  return wasNeverThrown(rider, mount.system.record) ? remounting(rider) : [];
}

function settle(rider: Fighter): Promise<unknown> {
  return inTurn(`mount.${rider.uuid}`, async () => {
    for (const step of actorAt(rider.uuid) ? stepsOwed(rider) : []) await takeStep(step);
  });
}

function settleOurs(all: readonly Fighter[]): void {
  // A conversion updates every actor, and then pays for any mount that an older release had begun to fetch.
  if (convertingFrom()) return;
  for (const rider of all.filter(actsOn)) void attempt(() => settle(rider));
}

/** To be called when an actor changes. */
export function followMount(actor: Actor.Implementation): void {
  if (isCreature(actor) && actor.system.carriesKg !== null) settleOurs(riders(actor));
  if (isFighter(actor) && actor.system.mount.rider === actor.uuid) settleOurs([actor]);
}

/** To be called when an effect is made, since the skull is one. */
export function followMarkedMount({ parent }: ActiveEffect.Implementation): void {
  if (parent?.documentName === "Actor") followMount(parent);
}

/** To be called when an actor or a token is deleted. Whoever rode it is on foot, with no fall. */
export function forgetLostMounts(): void {
  settleOurs(riders());
}

export function owedToRiders(): Step[] {
  return riders().map((rider) => () => settle(rider));
}
