import { readManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/pack-sources.ts";

export const packs = await readPacks("packs", readManifest());

export const documentsOf = (pack) => [...packs].find(([{ name }]) => name === pack)[1];

export const shipped = (pack, name) => documentsOf(pack).find((document) => document.name === name);
