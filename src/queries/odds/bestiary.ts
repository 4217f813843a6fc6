import { t } from "../../foundry/text.ts";
import { creaturesOutOfPlay } from "../tables/listed.ts";

const FIGURES = { rating: "rating", accuracy: "accuracy", armor: "armor", hp: "hp.max" };
export type Figure = keyof typeof FIGURES;

/** A creature as the bestiary lists it. A figure that is not stored is null. */
export interface Listed extends Record<Figure, number | null> {
  uuid: string;
  name: string;
  img: string | null;
  source: string;
  editable: boolean;
}

interface Entry {
  uuid: string;
  name?: string;
  img?: string | null;
  type?: unknown;
}

function listed(entry: Entry, source: string, editable: boolean): Listed[] {
  const figure = (name: Figure): number | null => {
    const value = foundry.utils.getProperty(entry, `system.${FIGURES[name]}`);
    return typeof value === "number" ? value : null;
  };
  const { uuid, name = "", img = null, type } = entry;
  if (type !== "creature") return [];
  const figures = { rating: figure("rating"), accuracy: figure("accuracy"), armor: figure("armor"), hp: figure("hp") };
  return [{ uuid, name, img, source, editable, ...figures }];
}

/** Those of every compendium, read from its index, less ours that the group has replaced or struck out. */
export async function packCreatures(): Promise<Listed[]> {
  // Foundry takes dotted paths here. The types know only whole fields.
  const fields = Object.values(FIGURES).map((path) => `system.${path}` as "system");
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const lists = (packs as foundry.documents.collections.CompendiumCollection<"Actor">[]).map(async (pack) =>
    (await pack.getIndex({ fields })).contents.flatMap((entry) =>
      listed(entry, game.i18n.localize(pack.title), !pack.locked),
    ),
  );
  const out = new Set(await creaturesOutOfPlay());
  return (await Promise.all(lists)).flat().filter(({ uuid }) => !out.has(uuid));
}

export function worldCreatures(): Listed[] {
  return game.actors.contents.flatMap((actor) => listed(actor, t("SAGA.Bestiary.world"), true));
}
