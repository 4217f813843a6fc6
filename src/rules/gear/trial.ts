import { allowsTwoHands } from "./gear.ts";
import { equipped, type Kit, withPacked } from "./kit.ts";
import { launched, type Physique, stance, thrown } from "./stance.ts";
import { part, type Sum, sum } from "../parts.ts";
import { pieceOf, totalsOf, type Ware } from "./ware.ts";

/** The numbers that a character would have with a ware in use. */
export interface Trial {
  accuracy: Sum;
  power: Sum;
  armor: Sum;
  /** The burdening that this ware counts toward. */
  burden: Sum;
  /** Accuracy and power are those of a shot, and not to be set against a blow's. */
  missile: boolean;
  /** A launcher that takes more strength to draw. */
  tooStiff: boolean;
}

export function tryOn(physique: Physique, kit: Kit, ware: Ware, bothHands = false): Trial {
  const piece = pieceOf(ware);
  const inBoth = bothHands && piece?.type === "weapon" && piece.kind === "melee" && allowsTwoHands(piece);
  const packedKg = ware.figures.packed && !kit.packDropped ? totalsOf(ware).encumbranceKg : 0;
  const withIt = piece ? equipped(kit, piece, inBoth ? "both" : undefined) : withPacked(kit, packedKg);
  const numbers = stance(physique, withIt);
  const { accuracy, power, armor, armorBurden, shieldBurden, weaponBurden } = numbers;
  const blow = { accuracy, power, armor, missile: false, tooStiff: false };

  if (piece?.type === "shield") return { ...blow, burden: shieldBurden };
  if (piece?.type !== "weapon") return { ...blow, burden: piece || packedKg ? armorBurden : sum(part("nothing", 0)) };
  if (piece.kind === "melee") return { ...blow, burden: weaponBurden };
  const { str } = physique;
  if (piece.kind === "thrown")
    return { ...blow, ...thrown(physique, withIt, piece), burden: weaponBurden, missile: true };
  const tooStiff = str < (ware.figures.minStr ?? -Infinity);
  return { ...blow, ...launched(numbers, piece), burden: shieldBurden, missile: true, tooStiff };
}

export function isUnburdened({ burden, tooStiff }: Trial): boolean {
  return burden.total <= 0 && !tooStiff;
}
