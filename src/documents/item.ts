import { itemIcons } from "./defaults.ts";

export class SagaItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = itemIcons.get(data?.type ?? "");
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
