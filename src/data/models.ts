import { convertOnReading, type Model, type ModelledName } from "./format.ts";

export interface ActorModels {}
export interface ItemModels {}
export interface MessageModels {}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ChatMessage: MessageModels;
  }
}

/** Each model names its own type. */
export function registerModels(documentName: ModelledName, ...models: Model[]): void {
  for (const model of models) convertOnReading(documentName, model);
  Object.assign(CONFIG[documentName].dataModels, Object.fromEntries(models.map((model) => [model.type, model])));
}
