import { type Army, isArmy } from "../../data/actor/army.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import type { Muster } from "../../rules/mass/battlefield.ts";
import { Refusal } from "../../rules/refusal.ts";

export function armies(): Army[] {
  return game.actors.contents
    .flatMap((actor) => (isArmy(actor) ? [actor] : []))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** Only the sidebar's armies fight, since an unlinked token shares its id with the one that it copies. */
export function requireArmy(actor: Actor.Implementation | null | undefined): Army {
  if (!isArmy(actor) || game.actors.get(actor.id ?? "") !== actor) throw new Refusal("SAGA.Battle.Refusal.notArmy");
  return actor;
}

export function armyWithId(id = ""): Army {
  return requireArmy(game.actors.get(id));
}

export function musterOf(army: Army): Muster {
  const { id, name, prototypeToken, system } = requireArmy(army);
  const { soldiers, strength, discipline, givesWayTo } = system;
  return { id: id ?? "", name, alias: prototypeToken.name || name, soldiers, strength, discipline, givesWayTo };
}

/** The strengths that a trial gave this pair, or null if they have had none. */
export function triedStrengths(first: Army, second: Army): [number, number] | null {
  const against = ({ system }: Army, { id }: Army): number | undefined =>
    system.trials.find(({ enemy }) => enemy === id)?.strength;
  const [a, b] = [against(first, second), against(second, first)];
  return a && b ? [a, b] : null;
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
