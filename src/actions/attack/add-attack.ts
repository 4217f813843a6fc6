import type { Creature } from "../../data/actor/creature.ts";
import { t } from "../../foundry/text.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { requireOwner } from "../permission.ts";

const BLANKS = {
  blow: { img: "systems/saga/icons/sword-wound.svg", system: { aim: "touch" } },
  missile: { img: "systems/saga/icons/high-shot.svg", system: { aim: "missile", extentM: 3 } },
  ability: { img: "systems/saga/icons/fire-breath.svg", system: { aim: "targets" } },
} as const;

export const ATTACK_BLANKS = Object.keys(BLANKS) as (keyof typeof BLANKS)[];

/** It comes last in the creature's routine. */
export function addAttack(creature: Creature, blank: unknown): Promise<Item.Implementation | undefined> {
  requireOwner(creature);
  const kind = requireOneOf("kind", blank, ATTACK_BLANKS);
  const sort = Math.max(0, ...creature.system.attacks.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  const source = { ...BLANKS[kind], name: t(`SAGA.Creature.blank.${kind}`), type: "attack", sort } as const;
  return Item.implementation.create(source, { parent: creature });
}
