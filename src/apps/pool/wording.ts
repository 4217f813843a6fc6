import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { areaState } from "../../rules/pool/harm.ts";

export function successesText(count: number): string {
  return t(count === 1 ? "SAGA.Pool.success" : "SAGA.Pool.successes", { count });
}

/** What is wrong with someone, such as "Unconscious. Left leg: crippled." The areas are for those who may see the sheet. */
export function conditionText(actor: PoolCharacter): string {
  const { conditions, hurts, body } = actor.system;
  if (conditions.includes("dead")) return t("SAGA.Pool.Condition.dead");
  const areas = (mayInspect(actor) ? hurts : []).flatMap(({ area, damage, tended }) => {
    const state = areaState(damage, body, tended);
    if (state === "hurt") return [];
    return t("SAGA.Pool.Condition.area", { area: t(`SAGA.Pool.Area.${area}`), state: t(`SAGA.Pool.State.${state}`) });
  });
  return [...(conditions.includes("unconscious") ? [t("SAGA.Pool.Condition.unconscious")] : []), ...areas].join(" ");
}
