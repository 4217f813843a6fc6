import { selectedTokens } from "../../foundry/actors.ts";
import type { Area } from "../../rules/areas/area.ts";
import { Refusal } from "../../rules/refusal.ts";
import { placeArea } from "./place-area.ts";

/**
 * Whom the GM's assault is for: those in an area that they now place, or with no area the selected tokens. A cone
 * or a line comes from the selected token, if there is just one. Null if the GM cancels.
 */
export async function victimsIn(area: Area | null, title: string): Promise<TokenDocument.Implementation[] | null> {
  const selected = selectedTokens();
  if (!area) return selected;
  const placed = await placeArea(area, { title, from: selected.length === 1 ? selected[0] : null });
  if (placed?.caught.length === 0) throw new Refusal("SAGA.Refusal.areaEmpty");
  return placed && placed.caught;
}
