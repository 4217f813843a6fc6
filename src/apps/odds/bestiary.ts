import { rate } from "../../actions/odds/rate.ts";
import { requireGM } from "../../actions/permission.ts";
import { isCreature } from "../../data/actor/creature.ts";
import { SagaActor } from "../../documents/actor.ts";
import { t } from "../../foundry/text.ts";
import { type Listed, packCreatures, worldCreatures } from "../../queries/odds/bestiary.ts";
import { searchable } from "../../rules/gear/search.ts";
import { MAX_RATING } from "../../rules/odds/simulation/rating.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";

const COLUMNS = ["name", "rating", "accuracy", "armor", "hp", "source"] as const;
type Column = (typeof COLUMNS)[number];

interface Draft {
  search: string;
  from: number | null;
  to: number | null;
  sortBy: Column;
  descending: boolean;
}

interface BestiaryView {
  columns: { column: Column; label: string; isFigure: boolean; order: "ascending" | "descending" | null }[];
  creatures: (Listed & { rated: boolean })[];
  maxRating: number;
}

function uuidAt(element: Element): string | undefined {
  return element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
}

/** The creatures of the compendia and the world, for the GM to search, sort and drag out. */
class BestiaryWindow extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-bestiary"],
    window: { title: "SAGA.Bestiary.title", resizable: true },
    position: { width: 620, height: 600 },
    actions: actions<BestiaryWindow>({
      sort({ dataset }) {
        const { draft } = this;
        const column = COLUMNS.find((one) => one === dataset.column) ?? "name";
        Object.assign(draft, { sortBy: column, descending: column === draft.sortBy && !draft.descending });
      },
      async show(button) {
        const actor = await fromUuid(uuidAt(button) ?? "");
        if (actor instanceof SagaActor) await actor.sheet?.render(true);
      },
      async rate(button) {
        const actor = await fromUuid(uuidAt(button) ?? "");
        if (actor instanceof SagaActor && isCreature(actor)) await rate(actor);
      },
    }),
  };

  static override PARTS = solePart("odds/bestiary");

  protected draft: Draft = { search: "", from: null, to: null, sortBy: "rating", descending: false };
  protected override readonly followedHooks: readonly Hooks.HookName[] = [
    "createActor",
    "updateActor",
    "deleteActor",
    "updateCompendium",
  ];

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = (target as Partial<Element>).closest && uuidAt(target as Element);
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    });
  }

  protected override async view(): Promise<BestiaryView> {
    const all = [...worldCreatures(), ...(await packCreatures())];
    const { search, from, to, sortBy, descending } = this.draft;
    const words = searchable(search).split(/\s+/);
    const isWanted = ({ name, rating }: Listed): boolean =>
      words.every((word) => searchable(name).includes(word)) &&
      (rating === null ? from === null && to === null : rating >= (from ?? 0) && rating <= (to ?? Infinity));
    const by = (column: Column, { [column]: one }: Listed, { [column]: other }: Listed): number =>
      typeof one === "string" ? one.localeCompare(String(other), game.i18n.lang) : (one ?? -1) - Number(other ?? -1);
    return {
      columns: COLUMNS.map((column) => ({
        column,
        label: t(`SAGA.Bestiary.column.${column}`),
        isFigure: column !== "name" && column !== "source",
        order: column !== sortBy ? null : descending ? "descending" : "ascending",
      })),
      creatures: all
        .filter(isWanted)
        .sort((one, other) => (descending ? -1 : 1) * by(sortBy, one, other) || by("name", one, other))
        .map((creature) => ({ ...creature, rated: creature.rating !== null })),
      maxRating: MAX_RATING,
    };
  }
}

export async function showBestiary(): Promise<void> {
  requireGM();
  await soleWindow("saga.bestiary", (id) => new BestiaryWindow({ id })).render({ force: true });
}
