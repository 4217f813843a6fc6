import type { Data } from "../common/loose.ts";
import { expandObject, getProperty, mergeObject } from "../common/objects.ts";

export class Localization {
  readonly lang = "en";
  translations: Data = {};

  async _load(paths: string[]): Promise<void> {
    const files = await Promise.all(paths.map(async (path) => (await fetch(path)).json()));
    this.translations = files.reduce((all, file) => mergeObject(all, expandObject(file)), {});
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Foundry shows a missing key as it is. One of the system's own is also an error here. */
  localize(key: string, data?: Data): string {
    if (data && game.release.generation >= 14) return this.format(key, data);
    if (this.has(key)) return getProperty(this.translations, key);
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
