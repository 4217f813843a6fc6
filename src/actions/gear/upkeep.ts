import { facesRolled } from "../../dice/faces-rolled.ts";
import { rolled } from "../../dice/saga-roll.ts";
import { notify, t } from "../../foundry/text.ts";
import { sharpeningMinutes } from "../../rules/gear/gear.ts";
import { recoveredBonus } from "../../rules/attack/missiles.ts";
import { MAX_DICE } from "../../rules/dice/notation.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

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

/** Each recovered arrow is the worse by a d20. Those worth keeping go into a stack for their new quality. */
async function recoverDamaged(item: Ammunition, actor: Actor.Implementation): Promise<number> {
  const { spent, bonus, key } = item.system;
  const power = launcherPower(item);
  const faces = facesRolled(await rolled(`${Math.min(spent, MAX_DICE - 1)}d20`));
  const kept = faces.flatMap((die) => recoveredBonus({ power, bonus, die }) ?? []);
  const source = item.toObject();
  const updates = [{ _id: item.id, system: { spent: 0 } as { spent?: number; quantity?: number } }];
  const creations = [];
  for (const quality of new Set(kept)) {
    const quantity = kept.filter((other) => other === quality).length;
    const stack = actor.itemTypes.ammunition.find(
      (other) => other.name === item.name && other.system.key === key && other.system.bonus === quality,
    );
    if (stack) updates.push({ _id: stack.id, system: { quantity: stack.system.quantity + quantity } });
    else creations.push({ ...source, _id: null, system: { ...source.system, bonus: quality, quantity, spent: 0 } });
  }
  await actor.updateEmbeddedDocuments("Item", updates);
  if (creations.length) await actor.createEmbeddedDocuments("Item", creations);
  return kept.length;
}

/** Thrown weapons, and arrows shot into straw (`undamaged`), come back as they were. */
export function recoverMissiles(item: Ammunition | Weapon, { undamaged = false } = {}): Promise<void> {
  return inTurn(item.actor ?? item, async () => {
    requireOwner(item);
    const { name, actor } = item;
    const { spent, quantity } = item.system;
    if (!spent || !actor) throw new Refusal("SAGA.Refusal.noneSpent", { name });
    const ammunition = undamaged ? undefined : actor.itemTypes.ammunition.find(({ id }) => id === item.id);
    if (!ammunition)
      await actor.updateEmbeddedDocuments("Item", [{ _id: item.id, system: { quantity: quantity + spent, spent: 0 } }]);
    const kept = ammunition ? await recoverDamaged(ammunition, actor) : spent;
    notify("info", t("SAGA.Upkeep.recovered", { name, kept, spent }));
  });
}
