import { readManifest } from "../build/manifest.ts";
import { loadModels } from "./models.ts";

/** The contents of template.json: every actor and item type with the defaults of its data model. */
export async function typeDefaults(): Promise<Record<string, object>> {
  const modelOf = await loadModels();
  const { documentTypes } = readManifest();
  const section = (documentName: string): object => {
    const types = Object.keys(documentTypes[documentName]).sort();
    return { types, ...Object.fromEntries(types.map((type) => [type, modelOf(documentName, type).cleanData({})])) };
  };
  return { Actor: section("Actor"), Item: section("Item") };
}
