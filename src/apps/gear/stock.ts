import type { Character } from "../../data/actor/character.ts";
import { itemPacks, type Pack, type PackWare, waresIn, waresInPlay, withdrawn } from "../../queries/gear/wares.ts";
import { type Trial, tryOn } from "../../rules/gear/trial.ts";
import type { Ware } from "../../rules/gear/ware.ts";

/** What one browser has read and worked out, kept so that a keystroke repeats none of it. */
export class Stock {
  readonly #packs = new Map<string, Promise<PackWare[]>>();
  #wares?: { key: string; all: Promise<PackWare[]> };
  #trials?: { kit: object; bothHands: boolean; of: WeakMap<Ware, Trial> };

  /** Which packs may be seen is asked each time, since the GM can hide one at any moment. */
  wares(): Promise<PackWare[]> {
    const packs = itemPacks();
    const key = String([packs.map(({ collection }) => collection), withdrawn()]);
    if (this.#wares?.key !== key) {
      const all = Promise.all(packs.map((pack) => this.#read(pack))).then((lists) => waresInPlay(lists.flat()));
      this.#wares = { key, all };
    }
    return this.#wares.all;
  }

  forget(collection: string): void {
    if (this.#packs.delete(collection)) this.#wares = undefined;
  }

  /** A character's kit is a new object each time that it is prepared. */
  trialsFor({ system: { physique, kit } }: Character, bothHands: boolean): (ware: Ware) => Trial {
    if (this.#trials?.kit !== kit || this.#trials.bothHands !== bothHands) {
      this.#trials = { kit, bothHands, of: new WeakMap() };
    }
    const { of } = this.#trials;
    return (ware) => {
      const trial = of.get(ware) ?? tryOn(physique, kit, ware, bothHands);
      of.set(ware, trial);
      return trial;
    };
  }

  #read(pack: Pack): Promise<PackWare[]> {
    const wares = this.#packs.get(pack.collection) ?? waresIn(pack);
    this.#packs.set(pack.collection, wares);
    // A read that failed is tried again at the next render.
    wares.catch(() => this.forget(pack.collection));
    return wares;
  }
}
