import type { Data } from "../common/loose.ts";
import { expandObject, getProperty, mergeObject } from "../common/objects.ts";

export class Localization {
  readonly lang = "en";
  translations: Data = {};
  /** Each string that has been asked for, by its whole key. */
  readonly #found = new Map<string, unknown>();

  async _load(paths: string[]): Promise<void> {
    const files = await Promise.all(paths.map(async (path) => (await fetch(path)).json()));
    // The last file wins. It is also much the largest, so the others are merged into it.
    this.translations = files
      .map(expandObject)
      .reduceRight((all, file) => mergeObject(all, file, { overwrite: false }));
    this.#found.clear();
  }

  #find(key: string): string | undefined {
    if (!this.#found.has(key)) this.#found.set(key, getProperty(this.translations, key));
    const text = this.#found.get(key);
    return typeof text === "string" ? text : undefined;
  }

  has(key: string): boolean {
    return this.#find(key) !== undefined;
  }

  /** Foundry shows a missing key as it is. One of the system's own is also an error here. */
  localize(key: string, data?: Data): string {
    if (data && game.release.generation >= 14) return this.format(key, data);
    const text = this.#find(key);
    if (text !== undefined) return text;
    if (new RegExp(`^(TYPES|${game.system.id.toUpperCase()})\\.\\S+$`).test(key))
      console.error(`The language file has no string for ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) console.error(`The string ${key} was given no value for {${name}}`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
