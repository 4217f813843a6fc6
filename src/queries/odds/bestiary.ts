import { t } from "../../foundry/text.ts";

const FIGURES = { rating: "rating", accuracy: "accuracy", armor: "armor", hp: "hp.max" };
export type Figure = keyof typeof FIGURES;

/** A creature as the bestiary lists it. A figure that is not stored is null. */
export interface Listed extends Record<Figure, number | null> {
  uuid: string;
  name: string;
  img: string | null;
  source: string;
  /** Its id, if it is in the world. */
  actorId: string | null;
}

interface Entry {
  uuid: string;
  name?: string;
  img?: string | null;
  type?: unknown;
}

function listed(entry: Entry, source: string, actorId: string | null = null): Listed[] {
  const figure = (name: Figure): number | null => {
    const value = foundry.utils.getProperty(entry, `system.${FIGURES[name]}`);
    return typeof value === "number" ? value : null;
  };
  const { uuid, name = "", img = null, type } = entry;
  if (type !== "creature") return [];
  const figures = { rating: figure("rating"), accuracy: figure("accuracy"), armor: figure("armor"), hp: figure("hp") };
  return [{ uuid, name, img, source, actorId, ...figures }];
}

/** Those of every compendium, read from its index. */
export async function packCreatures(): Promise<Listed[]> {
  // Foundry takes dotted paths here. The types know only whole fields.
  const fields = Object.values(FIGURES).map((path) => `system.${path}` as "system");
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const lists = (packs as foundry.documents.collections.CompendiumCollection<"Actor">[]).map(async (pack) =>
    (await pack.getIndex({ fields })).contents.flatMap((entry) => listed(entry, game.i18n.localize(pack.title))),
  );
  return (await Promise.all(lists)).flat();
}

export function worldCreatures(): Listed[] {
  return game.actors.contents.flatMap((actor) => listed(actor, t("SAGA.Bestiary.world"), actor.id));
}
