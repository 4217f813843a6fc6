import type { SkillMessage } from "../../data/message/skill.ts";
import { copyFor } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { stacksOf } from "../../queries/party/road.ts";
import { foragingOf } from "../../queries/skills/forage.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { RATIONS } from "../../rules/party/road.ts";
import { Refusal } from "../../rules/refusal.ts";
import { changeGoods, undoGoods } from "../goods/change.ts";
import { requireOwner } from "../permission.ts";
import { noteFollowUp } from "./skills.ts";

async function rationFor(actor: Actor.Implementation): Promise<{ itemId: string } | { source: Thing }> {
  const [stack] = stacksOf(actor);
  if (stack?.id) return { itemId: stack.id };
  const gear = ((await game.packs.get(`${SYSTEM_ID}.gear`)?.getDocuments()) ?? []) as Item.OfType<"gear">[];
  const shipped = gear.find(({ system }) => system.identifier === RATIONS);
  if (!shipped) throw new Refusal("SAGA.Adventure.missing");
  return { source: copyFor(actor, shipped) as Thing };
}

/** Adds the day's food that a forager has found to their rations, once. */
export async function takeRation(card: SkillMessage): Promise<void> {
  const foraging = foragingOf(card);
  if (foraging?.state !== "offered") return;
  const { actor, id } = foraging;
  requireOwner(actor);
  await changeGoods(actor.uuid, id, { items: [{ ...(await rationFor(actor)), by: 1 }] });
  // An actor's account forgets old changes, and the card would then offer the ration again.
  await noteFollowUp(actor.uuid, card.id ?? "", card.id ?? "", null);
}

export async function undoRation(card: SkillMessage): Promise<void> {
  const foraging = foragingOf(card);
  if (foraging?.state !== "taken") return;
  requireOwner(foraging.actor);
  await undoGoods(foraging.actor.uuid, foraging.id, { items: [{ by: 1 }] });
}
