import { t } from "../../foundry/text.ts";
import { POOL_TIERS } from "../../rules/pool/pool.ts";
import { namesOn, type TraitPath, type Traits } from "../../rules/pool/traits.ts";

export function successesText(count: number): string {
  return t(count === 1 ? "SAGA.Pool.success" : "SAGA.Pool.successes", { count });
}

/** Such as "Dexterity › Edged weapons › Dagger". */
export function pathText(traits: Traits, path: TraitPath): string {
  const names = namesOn(traits, path);
  return POOL_TIERS.flatMap((tier) => names[tier] || []).join(" › ");
}
