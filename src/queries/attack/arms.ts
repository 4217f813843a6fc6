import { t } from "../../foundry/text.ts";
import type { Assault } from "../../rules/assault/assault.ts";
import type { WoundKind } from "../../rules/health/wounds.ts";
import { equipped, type Kit, slotOf } from "../../rules/gear/kit.ts";
import { launched, stance, thrown } from "../../rules/gear/stance.ts";
import type { AttackChoice } from "../../rules/attack/attack-choice.ts";
import { chargingPower } from "../../rules/attack/damage.ts";
import { ROUND_SECONDS } from "../../rules/attack/missiles.ts";
import { type Part, part, type Sum } from "../../rules/parts.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { isAtHand } from "../../data/actor/kit.ts";

type Weapon = Item.OfType<"weapon">;

/** What an attack is made with, whether it comes from a kit, a stat block or a spell. */
export interface Arms {
  name: string;
  accuracy: Sum;
  /** Null for a spell, whose assaults are all that it does. */
  power: Sum | null;
  wound: WoundKind;
  assaults: readonly Assault[];
  /** To-hit adjustments that come with the weapon. */
  handling: Part[];
  missile?: { extentM: number; secondsPerShot: number };
  /** The kit with this weapon in hand. */
  kit?: Kit;
  weapon?: Weapon;
  /** The stack from which the missile comes. */
  supply?: Weapon | Item.OfType<"ammunition">;
}

export function ammunitionFor(actor: Fighter, { system }: Weapon): Item.OfType<"ammunition">[] {
  const key = system.ammunition.toLowerCase();
  return actor.itemTypes.ammunition.filter((item) => item.system.key.toLowerCase() === key && isAtHand(item));
}

export function isLeftBehind({ system: { packDropped } }: Character, { system }: Weapon): boolean {
  return packDropped && system.packed && system.slot === "stowed";
}

function creatureArms({ system }: Actor.OfType<"creature">, { mode, charging }: AttackChoice): Arms {
  const { stance: given, missile, wound, assaults, mount, attributes } = system;
  const unnamed = t("SAGA.Attack.unnamed");
  if (mode !== "missile") {
    return {
      name: system.weapon || unnamed,
      accuracy: given.accuracy,
      power: charging && mount.riding ? chargingPower(given.power, attributes.str.value, mount.str) : given.power,
      wound,
      assaults,
      handling: [],
    };
  }
  const { extentM, secondsPerShot } = missile;
  const name = missile.weapon || unnamed;
  if (extentM === null) throw new Refusal("SAGA.Refusal.noMissile");
  const power = { total: missile.power, parts: [part("statBlock", missile.power)] };
  return {
    name,
    accuracy: given.firingAccuracy,
    power,
    wound: missile.wound,
    assaults,
    handling: [],
    missile: { extentM, secondsPerShot },
  };
}

function spellArms({ system }: Fighter, { name, system: { extentM, assaults } }: Item.OfType<"spell">): Arms {
  if (extentM === null) throw new Refusal("SAGA.Refusal.noMissile");
  const accuracy = system.stance.firingAccuracy;
  return {
    name,
    accuracy,
    power: null,
    wound: "other",
    assaults,
    handling: [],
    missile: { extentM, secondsPerShot: ROUND_SECONDS },
  };
}

/** A weapon that is not in the main hand is drawn for the attack. */
function inHand({ kit }: Character["system"], { system }: Weapon, grip: AttackChoice["grip"]): Kit {
  const { equipment } = system;
  const slot = slotOf(kit, equipment.id);
  return equipped(kit, equipment, grip ?? (slot === "main" || slot === "both" ? slot : undefined));
}

function weaponArms(actor: Character, weapon: Weapon, choice: AttackChoice): Arms {
  const { name, system } = weapon;
  const { physique } = actor.system;
  const { equipment, wound, assaults, extentM, secondsPerShot } = system;
  if (!system.quantity) throw new Refusal("SAGA.Refusal.noneLeft", { name });
  if (isLeftBehind(actor, weapon)) throw new Refusal("SAGA.Refusal.inDroppedPack", { name });
  const common = {
    name,
    weapon,
    wound,
    assaults,
    handling: [part("proficiency", system.proficiency), part("balance", system.toHit)],
  };

  if (choice.mode !== "missile") {
    const kit = inHand(actor.system, weapon, choice.grip);
    const { accuracy, power } = stance({ ...physique, charging: choice.charging }, kit);
    return { ...common, kit, accuracy, power };
  }
  if (extentM === null) throw new Refusal("SAGA.Refusal.noMissile");
  const missile = { extentM, secondsPerShot };
  if (system.kind !== "launcher") {
    return { ...common, missile, supply: weapon, ...thrown(physique, actor.system.kit, equipment) };
  }
  const stacks = ammunitionFor(actor, weapon);
  const supply = stacks.find(({ id }) => id === choice.ammunitionId) ?? stacks[0];
  if (system.ammunition && !supply)
    throw new Refusal("SAGA.Refusal.noAmmunition", { name, ammunition: system.ammunition });
  return {
    ...common,
    ...launched(actor.system.stance, equipment, supply?.system.bonus),
    assaults: [...assaults, ...(supply?.system.assaults ?? [])],
    kit: inHand(actor.system, weapon, null),
    missile,
    supply,
  };
}

export function armsOf(actor: Fighter, choice: AttackChoice): Arms {
  const named = ({ id }: { id: string | null }): boolean => id === choice.itemId;
  const spell = actor.itemTypes.spell.find(named);
  if (spell) return spellArms(actor, spell);
  if (!isCharacter(actor)) return creatureArms(actor, choice);

  const weapon = actor.itemTypes.weapon.find(named);
  if (choice.itemId && !weapon) throw new Refusal("SAGA.Refusal.weaponGone");
  if (weapon && (choice.mode === "missile" || weapon.system.kind !== "launcher"))
    return weaponArms(actor, weapon, choice);
  if (choice.mode === "missile") throw new Refusal("SAGA.Refusal.noMissile");

  const { kit, physique } = actor.system;
  const { accuracy, power } = stance(
    physique,
    kit.main?.kind === "launcher" ? kit : { ...kit, main: null, twoHanded: false },
  );
  return { name: t("SAGA.Part.bareHands"), accuracy, power, wound: "bruise", assaults: [], handling: [] };
}
