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
export function registerModels(documentName: "Actor" | "Item" | "ChatMessage", ...models: { type: string }[]): void {
  Object.assign(CONFIG[documentName].dataModels, Object.fromEntries(models.map((model) => [model.type, model])));
}
