import { facesRolled } from "../../dice/faces-rolled.ts";
import { rolled } from "../../dice/saga-roll.ts";
import { notify, t } from "../../foundry/text.ts";
import { sharpeningMinutes } from "../../rules/gear/gear.ts";
import { recoveredBonus } from "../../rules/attack/missiles.ts";
import { MAX_DICE } from "../../rules/dice/notation.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { type ItemChange, withFields } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { changeGoods } from "../goods/change.ts";

type Ammunition = Item.OfType<"ammunition">;
type Weapon = Item.OfType<"weapon">;

/** Says how long it took, and leaves the clock to the GM, who may have the whole party at it at once. */
export function sharpen(weapon: Weapon): Promise<void> {
  return inTurn(weapon.actor ?? weapon, async () => {
    requireOwner(weapon);
    const { name, system } = weapon;
    const minutes = sharpeningMinutes(system.roundsUsed);
    if (!minutes) throw new Refusal("SAGA.Refusal.stillSharp", { name });
    await weapon.update({ system: { roundsUsed: 0 } });
    notify("info", t("SAGA.Upkeep.sharpened", { name, minutes }));
  });
}

/** The best power that the owner could shoot this ammunition with, which is what a d20 of damage comes off. */
function launcherPower({ actor, system }: Ammunition): number {
  const launchers = actor?.itemTypes.weapon.filter(
    (weapon) => weapon.system.ammunition.toLowerCase() === system.key.toLowerCase(),
  );
  return launchers?.length ? Math.max(...launchers.map((weapon) => weapon.system.power)) : 10;
}

/** Each recovered arrow is the worse by a d20. Those worth keeping make a stack for each quality. */
async function damagedStacks(item: Ammunition): Promise<ItemChange[]> {
  const { spent, bonus } = item._source.system;
  const power = launcherPower(item);
  const faces = facesRolled(await rolled(`${Math.min(spent, MAX_DICE - 1)}d20`));
  const kept = faces.flatMap((die) => recoveredBonus({ power, bonus, die }) ?? []);
  return [...new Set(kept)].map((quality) => ({
    source: withFields(item.toObject() as Thing, { bonus: quality }),
    by: kept.filter((other) => other === quality).length,
  }));
}

/** Thrown weapons, and arrows shot into straw (`undamaged`), come back as they were. */
export function recoverMissiles(item: Ammunition | Weapon, { undamaged = false } = {}): Promise<void> {
  return inTurn(`recovery.${item.uuid}`, async () => {
    requireOwner(item);
    const { id, name, actor } = item;
    const { spent } = item._source.system;
    if (!spent || !actor || !id) throw new Refusal("SAGA.Refusal.noneSpent", { name });
    const ammunition = undamaged ? undefined : actor.itemTypes.ammunition.find((other) => other.id === id);
    const found = ammunition ? await damagedStacks(ammunition) : [{ itemId: id, by: spent }];
    await changeGoods(actor.uuid, foundry.utils.randomID(), {
      items: [{ itemId: id, by: 0, spent: -spent }, ...found],
    });
    const kept = found.reduce((total, { by }) => total + by, 0);
    notify("info", t("SAGA.Upkeep.recovered", { name, kept, spent }));
  });
}
