import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { filesUnder, ROOT } from "../build/project.ts";
import * as fields from "../table/client/data/fields.ts";
import { DataModel, TypeDataModel } from "../table/client/data/model.ts";
import * as utils from "../table/common/objects.ts";

type Model = typeof TypeDataModel & { type: string };

/** Loads the data models in Node, on the practice table's fields. Returns the look-up of one subtype's model. */
export async function loadModels(): Promise<(documentName: string, type: string) => Model> {
  Object.assign(globalThis, { foundry: { abstract: { DataModel, TypeDataModel }, data: { fields }, utils } });
  const found: { file: string; model: Model }[] = [];
  for (const file of filesUnder(join(ROOT, "src/data")).filter((file) => !file.endsWith(".d.ts"))) {
    for (const model of Object.values<Model>(await import(pathToFileURL(file).href))) {
      if (Object.prototype.isPrototypeOf.call(TypeDataModel, model)) found.push({ file, model });
    }
  }
  return (documentName, type) => {
    const named = found.filter(({ model }) => model.type === type);
    // An item and a chat card may share a name, and then the folder tells them apart.
    const match = named.find(({ file }) => file.includes(join("data", documentName.toLowerCase(), sep))) ?? named[0];
    if (!match) throw new Error(`No model in src/data has the ${documentName} type "${type}".`);
    return match.model;
  };
}
