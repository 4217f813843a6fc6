import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

export interface Pick {
  name: string;
  img: string | null;
  note: string;
  barred?: boolean;
  take(): Promise<unknown>;
}

export interface Picking {
  title: string;
  verb: string;
  hint?: string;
  /** Asked again at every render, so that what has been taken leaves the list. */
  picks(): Pick[];
}

/** A list to search and take from: disciplines to grant, skills to split off, spells to learn. */
class Picker extends SagaWindow<{ search: string }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-picker"],
    position: { width: 440, height: 520 },
    actions: actions<Picker>({
      take(button) {
        return this.#shown[Number(button.dataset.index)]?.take();
      },
    }),
  };

  static override PARTS = solePart("skills/picker");

  protected override draft = { search: "" };

  readonly #picking: Picking;
  #shown: Pick[] = [];

  constructor(picking: Picking) {
    super();
    this.#picking = picking;
  }

  override get title(): string {
    return this.#picking.title;
  }

  protected override view(): Omit<Picking, "picks"> & { picks: Pick[] } {
    const search = this.draft.search.trim().toLocaleLowerCase(game.i18n.lang);
    this.#shown = this.#picking.picks().filter(({ name }) => name.toLocaleLowerCase(game.i18n.lang).includes(search));
    return { ...this.#picking, picks: this.#shown };
  }
}

export function openPicker(picking: Picking): Promise<unknown> {
  return new Picker(picking).render({ force: true });
}
