import type { AttackPlan } from "../../queries/attack/plan-attack.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { t } from "../../foundry/text.ts";
import { slotOf } from "../../rules/gear/kit.ts";

/** An attack draws its weapon, which can cost a shield's defense without anyone noticing. */
export function handsNotes({ bout: { attacker }, arms: { kit } }: AttackPlan): string[] {
  if (!kit || !isCharacter(attacker)) return [];
  const { main, off } = attacker.system.kit;
  const stowed = [main, off].flatMap((held) => (held && slotOf(kit, held.id) === "stowed" ? held.name : []));
  const spare = !kit.off && !kit.twoHanded && attacker.itemTypes.shield.find(({ system }) => system.quantity > 0);
  return [
    ...(stowed.length ? [t("SAGA.Attack.putsAway", { names: stowed.join(", ") })] : []),
    ...(spare ? [t("SAGA.Attack.shieldAway", { name: spare.name })] : []),
  ];
}
