import { buy, give } from "../../actions/gear/buy.ts";
import { equipmentAt, type Goods, madeToOrder } from "../../queries/gear/goods.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import type { PackWare } from "../../queries/gear/wares.ts";
import { actorAt, mayInspect, selectedTokens } from "../../foundry/actors.ts";
import { notify, numeral, t } from "../../foundry/text.ts";
import { type Query, search, SORTS } from "../../rules/gear/search.ts";
import type { Trial } from "../../rules/gear/trial.ts";
import { choicesFor, type Order, ORDER_BOUNDS } from "../../rules/gear/version.ts";
import { toCents, totalsOf, type Ware, WARE_KINDS, type WareKind } from "../../rules/gear/ware.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";
import { pageOf } from "../tables/paging.ts";
import { Stock } from "./stock.ts";
import { effectsOf, factsOf, freeMasses, massText, priceTexts, sideBySide } from "./ware-view.ts";

interface Draft extends Query {
  actor: string | null;
  bothHands: boolean;
  order: Order;
}

type Trials = ((ware: Ware) => Trial) | undefined;

const BEST_FIRST = ["rating", "accuracy", "power", "armor"];
const RATINGS: Partial<Record<WareKind, string>> = { armor: "protection", shield: "defense" };

function uuidAt(element: Element): string {
  return element.closest<HTMLElement>("[data-ware]")?.dataset.ware ?? "";
}

export class EquipmentBrowser extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-browser"],
    window: { title: "SAGA.Equipment.title", icon: "fa-solid fa-store", resizable: true },
    position: { width: 1000, height: 680, left: 8 },
    actions: actions<EquipmentBrowser>({
      sort({ dataset }) {
        const sort = SORTS.find((each) => each === dataset.sort) ?? "name";
        this.draft.descending = sort === this.draft.sort ? !this.draft.descending : BEST_FIRST.includes(sort);
        this.draft.sort = sort;
        this.#turnTo(0);
      },
      turn({ dataset }) {
        return this.#turnTo(this.#page + Number(dataset.by));
      },
      async inspect(button) {
        return (await equipmentAt(uuidAt(button))).sheet?.render(true);
      },
      compare(button) {
        const uuid = uuidAt(button);
        const others = this.#compared.filter((other) => other !== uuid);
        this.#compared = others.length < this.#compared.length ? others : [...others, uuid].slice(-2);
        this.#pattern = null;
      },
      async make(button) {
        this.#pattern = await equipmentAt(uuidAt(button));
        this.draft.order = {};
      },
      dismiss() {
        if (!this.#pattern) this.#compared = [];
        this.#pattern = null;
      },
      buy(button) {
        return this.#acquire(button, buy, "bought");
      },
      give(button) {
        return this.#acquire(button, give, "given");
      },
      async keep() {
        const item = this.#version && (await Item.implementation.create(this.#version.source));
        if (item) notify("info", t("SAGA.Equipment.kept", { name: item.name }));
      },
    }),
  };

  static override PARTS = solePart("gear/browser");

  static async open(actor?: Actor.Implementation, kind?: WareKind): Promise<void> {
    const browser = soleWindow("saga-equipment-browser", (id) => new EquipmentBrowser({ id }));
    const likely = [actor, browser.#character, selectedTokens()[0]?.actor, game.user.character].find(isCharacter);
    browser.draft.actor = likely?.uuid ?? null;
    if (kind) browser.draft.kind = kind;
    await browser.render({ force: true });
  }
  protected draft: Draft = {
    words: "",
    kind: null,
    gp: { min: null, max: null },
    massKg: { min: null, max: null },
    rating: { min: null, max: null },
    unburdened: false,
    sort: "name",
    descending: false,
    actor: null,
    bothHands: false,
    order: {},
  };

  readonly #stock = new Stock();
  #page = 0;
  #compared: string[] = [];
  /** The item of which a version is being made. It is the only document that the browser loads. */
  #pattern: Item.Implementation | null = null;
  readonly #restock = ({ collection }: { collection: string }): void => this.#stock.forget(collection);

  protected override readonly followedHooks = [
    "createActor",
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "updateCompendium",
    "saga.rulesChanged",
  ] as const;

  get #character(): Character | null {
    const actor = actorAt(this.draft.actor ?? "");
    return isCharacter(actor) && mayInspect(actor) ? actor : null;
  }

  get #version(): Goods | null {
    return this.#pattern && madeToOrder(this.#pattern, this.draft.order);
  }

  protected override async view(): Promise<object> {
    const wares = await this.#stock.wares();
    const character = this.#character;
    const { draft } = this;
    const trialOf = character ? this.#stock.trialsFor(character, draft.bothHands) : undefined;
    const page = pageOf(search(wares, draft, trialOf), this.#page);
    this.#page = page.page;
    const characters = new Set([...game.actors.filter(isCharacter), ...(character ? [character] : [])]);
    const rating = `SAGA.Equipment.fact.${(draft.kind && RATINGS[draft.kind]) ?? "power"}`;
    const labels = [
      rating,
      ...["mass", "price", "accuracy", "damage", "armor", "burden"].map((name) => `SAGA.Equipment.fact.${name}`),
    ];
    return {
      page,
      rows: page.items.map((ware) => this.#row(ware, character, trialOf)),
      kinds: WARE_KINDS.map((kind) => ({ kind, label: t(`SAGA.Equipment.kind.${kind}`) })),
      ranges: (["gp", "massKg", "rating"] as const).map((key) => ({
        key,
        ...draft[key],
        label: t(key === "rating" ? rating : `SAGA.Equipment.range.${key}`),
      })),
      columns: SORTS.slice(0, character ? undefined : 4).map((sort, at) => ({
        sort,
        label: t(labels[at - 1] ?? "SAGA.Equipment.name"),
        order: sort === draft.sort && (draft.descending ? "descending" : "ascending"),
      })),
      characters: [...characters].filter(mayInspect).map(({ uuid, name }) => ({ uuid, name })),
      shopper: character && {
        mayBuy: character.isOwner,
        purse: priceTexts(character.system.purseDollars),
        free: freeMasses(character, draft.bothHands),
      },
      workshop: this.#workshop(character, trialOf),
      comparison: this.#comparison(wares, trialOf),
    };
  }

  protected override edited(path: string): void {
    if (!path.startsWith("order.")) this.#turnTo(0);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const dragged = (target as Partial<Element>).closest?.("[draggable=true]");
      if (!dragged) return;
      const data = dragged.closest("aside") ? { data: this.#version?.source } : { uuid: uuidAt(dragged) };
      dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", ...data }));
    });
    Hooks.on("updateCompendium", this.#restock);
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    Hooks.off("updateCompendium", this.#restock);
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.element.querySelector(".saga-scroll")?.scrollTo(0, 0);
  }

  #row(ware: PackWare, character: Character | null, trialOf: Trials): object {
    const { uuid, name, img, kind, totals, figures, origin, packTitle } = ware;
    const trial = trialOf?.(ware);
    const notes = [
      !this.draft.kind && t(`SAGA.Equipment.kind.${kind}`),
      figures.quantity !== 1 && t("SAGA.Equipment.bundle", { quantity: figures.quantity }),
      origin !== "shipped" && packTitle,
    ];
    return {
      uuid,
      name,
      img,
      note: notes.filter(Boolean).join(" · "),
      warning: trial?.tooStiff && t("SAGA.Equipment.tooStiff", { str: figures.minStr ?? 0 }),
      rating: totals.rating === null ? "" : numeral(totals.rating),
      mass: massText(totals.massKg),
      price: priceTexts(totals.dollars),
      tooDear: character && totals.dollars > toCents(character.system.purseDollars),
      effects: trial && character && effectsOf(trial, character),
      compared: this.#compared.includes(uuid),
    };
  }

  #comparison(wares: readonly PackWare[], trialOf: Trials): object | null {
    const pair = this.#compared.flatMap((uuid) => wares.find((ware) => ware.uuid === uuid) ?? []);
    if (!pair.length) return null;
    const facts = sideBySide(pair.map((ware) => factsOf(ware, trialOf?.(ware))));
    return { names: pair.map(({ name }) => name), facts, waiting: pair.length < 2 };
  }

  #workshop(character: Character | null, trialOf: Trials): object | null {
    if (!this.#pattern) return null;
    const { ware: normal } = madeToOrder(this.#pattern);
    const { ware } = madeToOrder(this.#pattern, this.draft.order);
    const { dollars } = totalsOf(ware);
    const usual = {
      ...normal.figures,
      bladeKg: normal.figures.massKg,
      dollars: toCents(dollars / (ware.figures.quantity || 1)),
    };
    const choices = choicesFor(normal).map((key) => ({
      key,
      ...ORDER_BOUNDS[key],
      label: t(`SAGA.Equipment.order.${key}`),
      value: this.draft.order[key],
      usual: usual[key],
    }));
    return {
      uuid: normal.uuid,
      name: ware.name,
      img: this.#pattern.img,
      choices,
      facts: sideBySide([normal, ware].map((each) => factsOf(each, trialOf?.(each)))),
      tooDear: character && dollars > toCents(character.system.purseDollars),
      mayKeep: !character?.isOwner && game.user.can("ITEM_CREATE"),
    };
  }

  async #acquire(button: HTMLElement, action: typeof buy, done: "bought" | "given"): Promise<void> {
    const character = this.#character;
    if (!character) return;
    const ware = await action(character, uuidAt(button), button.closest("aside") ? { ...this.draft.order } : {});
    const { gp } = priceTexts(totalsOf(ware).dollars);
    notify("info", t(`SAGA.Equipment.${done}`, { character: character.name, name: ware.name, price: gp }));
  }
}
