import { numeral, t } from "../../foundry/text.ts";
import type { Kit } from "../../rules/gear/kit.ts";
import { type Physique, stance } from "../../rules/gear/stance.ts";
import { damageFormula } from "../../rules/attack/damage.ts";

function shown(physique: Physique, kit: Kit): Record<string, string> {
  const { accuracy, power, armor, firingAccuracy } = stance(physique, kit);
  return {
    accuracy: numeral(accuracy.total),
    damage: damageFormula(power.total),
    armor: numeral(armor.total),
    firingAccuracy: numeral(firingAccuracy.total),
  };
}

/** What a change of kit would do to the fight numbers, in words. */
export function outlook(physique: Physique, now: Kit, then: Kit): string {
  const [before, after] = [shown(physique, now), shown(physique, then)];
  const changes = Object.keys(before)
    .filter((name) => before[name] !== after[name])
    .map((name) => `${t(`SAGA.Figure.${name}`)} ${before[name]} → ${after[name]}`);
  return game.i18n.getListFormatter({ type: "unit", style: "short" }).format(changes) || t("SAGA.Arms.noChange");
}
