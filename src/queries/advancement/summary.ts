import type { Character } from "../../data/actor/character.ts";
import { disciplinesOf } from "../../data/item/discipline.ts";
import { t } from "../../foundry/text.ts";
import { rowLabel } from "./wording.ts";

/** A character in a few words, led by the discipline picked first, or else the highest. */
export function summaryOf(actor: Character): string {
  const { level, species, advances } = actor.system;
  const held = disciplinesOf(actor).sort((a, b) => b.level - a.level);
  const first = advances.at(-1)?.picks.find(({ rank }) => rank === "first");
  const main = held.find(({ key }) => key === first?.key) ?? held[0];
  const life = { level, species: rowLabel("species", species) };
  return main && main.level > 0
    ? t("SAGA.Life.calling", { ...life, name: main.item.name, rank: main.level })
    : t("SAGA.Life.summary", life);
}
