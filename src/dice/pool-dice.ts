import { t } from "../foundry/text.ts";
import { LOWEST_SUCCESS } from "../rules/dice/notation.ts";
import { byTier, isSuccess, POOL_TIERS, type PoolFaces, type Tier, TIER_CHANCE } from "../rules/pool/pool.ts";

/** A longer row is shown as a count of each face. */
const MOST_DICE_SHOWN = 30;

/** Sorts a roll's d6 into the three kinds, by the lowest face that each counts. */
export function facesOf(roll: { dice: foundry.dice.terms.DiceTerm[] } | undefined): PoolFaces {
  return byTier((tier) =>
    (roll?.dice ?? [])
      .filter(({ faces, modifiers }) => faces === 6 && modifiers.includes(`cs>=${LOWEST_SUCCESS[TIER_CHANCE[tier]]}`))
      .flatMap(({ results }) => results.map(({ result }) => result)),
  );
}

function dieHTML(tier: Tier, face: number): string {
  const outcome = isSuccess(tier, face) ? "success" : "miss";
  const label = t(`SAGA.Pool.Die.${outcome}`, { face });
  return `<span class="saga-die ${tier} ${outcome}" role="img" aria-label="${label}">${face}</span>`;
}

function rowHTML(tier: Tier, faces: number[]): string {
  if (faces.length <= MOST_DICE_SHOWN) return faces.map((face) => dieHTML(tier, face)).join("");
  const count = (face: number): number => faces.filter((shown) => shown === face).length;
  return [6, 5, 4, 3, 2, 1].map((face) => `<span>${dieHTML(tier, face)}×${count(face)}</span>`).join("");
}

/** Each kind of die has its own row, name and shape. A success is filled in and ticked. */
export function poolDiceHTML(faces: PoolFaces, names: Partial<Record<Tier, string>> = {}): string {
  const rows = POOL_TIERS.filter((tier) => faces[tier].length).map((tier) => {
    const name = foundry.utils.escapeHTML(names[tier] || t(`SAGA.Pool.Tier.${tier}`));
    const term = `${faces[tier].length}@${TIER_CHANCE[tier]}`;
    return `<div data-tier="${tier}"><dt>${name} <small>${term}</small></dt><dd>${rowHTML(tier, faces[tier])}</dd></div>`;
  });
  return rows.length ? `<dl class="saga saga-pool-dice">${rows.join("")}</dl>` : "";
}
