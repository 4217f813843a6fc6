import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { filesUnder, readJson, ROOT, SYSTEM, writeJson } from "./project.ts";

export interface Strings {
  [name: string]: string | Strings;
}

function addStrings(all: Strings, more: Strings, above: string): Strings {
  for (const [name, value] of Object.entries(more)) {
    const known = all[name];
    if (typeof value === "object" && typeof known !== "string")
      all[name] = addStrings(known ?? {}, value, `${above}${name}.`);
    else if (known === undefined) all[name] = value;
    else throw new Error(`The string ${above}${name} stands in two files.`);
  }
  return all;
}

/** A language is a folder of `lang/`, with a file for each subject. */
export function readStrings(language = "en"): Strings {
  return filesUnder(join(ROOT, "lang", language)).reduce(
    (all, file) => addStrings(all, readJson(relative(ROOT, file)), ""),
    {},
  );
}

/** Foundry gets each language as one file. */
export function buildLanguages(): void {
  for (const language of readdirSync(join(ROOT, "lang")))
    writeJson(join(SYSTEM, "lang", `${language}.json`), readStrings(language));
}
