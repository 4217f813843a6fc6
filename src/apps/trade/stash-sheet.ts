import { showToPlayers } from "../../actions/trade/holders.ts";
import { GOODS_TYPES, isClosedShop, isShop, type Shop } from "../../data/actor/stash.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { offers } from "../../settings/games.ts";
import { readControl } from "../base/control.ts";
import { openShop } from "../gear/open.ts";
import { SagaActorSheet } from "../sheets/base/actor-sheet.ts";
import { showSheet } from "../sheets/base/item-actions.ts";
import type { Section } from "../sheets/base/section.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";
import { goodsSection } from "./stash-section.ts";

const keeperSection: Section<Shop> = {
  template: "trade/keeper",
  tab: "header",
  shows: (stash) => stash.isOwner,
  view: (stash) => ({
    isShown: ((stash.token?.baseActor ?? stash).ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    isClosed: isClosedShop(stash),
    mayBeShop: offers("rulesOfPlay") || stash.system.shop.open,
  }),
  inputs: { shown: (stash, control) => showToPlayers(stash, readControl(control) === true) },
};

const shopSection: Section<Shop> = {
  template: "trade/shop",
  tab: "stash",
  shows: isShop,
  actions: { browse: (shop) => openShop(shop) },
};

export class StashSheet extends SagaActorSheet<Shop>([keeperSection, shopSection, goodsSection]) {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 620, height: 600 } };

  protected override readonly itemTypes = GOODS_TYPES;

  /** To a customer, a shop's sheet is the equipment browser over its stock. */
  override async render(...args: [(boolean | { force?: boolean })?, object?]): Promise<this> {
    const [given] = args;
    const { actor } = this;
    const isOpened = typeof given === "boolean" ? given : given?.force;
    if (!isOpened || !isShop(actor) || actor.isOwner || actor.pack || !mayInspect(actor))
      return super.render(...(args as []));
    await openShop(actor);
    return this;
  }
}

export async function lootIntoNewStash(): Promise<void> {
  await showSheet(await (await import("../../actions/trade/transfer.ts")).lootFallen());
}
