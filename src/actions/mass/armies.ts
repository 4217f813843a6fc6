import { type Army, isArmy } from "../../data/actor/army.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import type { Muster } from "../../rules/mass/battlefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { tokenName } from "../encounter/token-name.ts";

export function soldiersText(soldiers: number): string {
  return soldiers.toLocaleString(game.i18n.lang);
}

export function armies(): Army[] {
  return game.actors.contents
    .flatMap((actor) => (isArmy(actor) ? [actor] : []))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Only the sidebar's armies fight, since an unlinked token shares its id with the one that it copies. */
function requireArmy(actor: Actor.Implementation | null | undefined): Army {
  if (!isArmy(actor) || game.actors.get(actor.id ?? "") !== actor) throw new Refusal("SAGA.Battle.Refusal.notArmy");
  return actor;
}

export function armyWithId(id = ""): Army {
  return requireArmy(game.actors.get(id));
}

export function musterOf(army: Army): Muster {
  const { soldiers, strength, discipline, givesWayTo } = requireArmy(army).system;
  return { id: army.id ?? "", name: army.name, alias: tokenName(army), soldiers, strength, discipline, givesWayTo };
}

/** Null if it has none, or that actor is gone. */
export async function typicalSoldier({ system }: Army): Promise<Fighter | null> {
  const soldier = system.soldier ? await fromUuid(system.soldier) : null;
  return soldier instanceof Actor.implementation && isFighter(soldier) ? soldier : null;
}

export async function requireSoldier(army: Army): Promise<Fighter> {
  const soldier = await typicalSoldier(army);
  if (!soldier) throw new Refusal("SAGA.Army.noSoldier", { name: army.name });
  return soldier;
}

export async function setSoldier(army: Actor.Implementation, soldier: Actor.Implementation | null): Promise<void> {
  requireOwner(army);
  if (soldier && !isFighter(soldier)) throw new Refusal("SAGA.Army.notSoldier");
  await army.update({ system: { soldier: soldier?.uuid ?? null } });
}
