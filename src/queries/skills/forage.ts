import type { Fighter } from "../../data/actor/fighter.ts";
import type { SkillMessage } from "../../data/message/skill.ts";
import { lineStands } from "../goods/holdings.ts";
import { followUpOf } from "./follow-ups.ts";
import { fighterAt } from "./plan-skill.ts";

interface Foraging {
  actor: Fighter;
  /** The id of the change of goods that gives the ration. */
  id: string;
  state: "offered" | "taken" | "past";
}

/** Null unless the card shows this user a successful day's foraging. */
export function foragingOf(card: SkillMessage): Foraging | null {
  const { skill, outcome, actor: uuid } = card.system;
  const actor = skill === "forage" && card.isContentVisible && outcome.success && fighterAt(uuid);
  if (!actor) return null;
  let undos = 0;
  const idNow = (): string => `${card.id}-ration${undos}`;
  while (lineStands(uuid, `${idNow()}-undo`)) undos++;
  const isOffered = undos > 0 || !followUpOf(card, actor);
  return { actor, id: idNow(), state: lineStands(uuid, idNow()) ? "taken" : isOffered ? "offered" : "past" };
}
