import type { Shop } from "../../data/actor/stash.ts";
import type { WareKind } from "../../rules/gear/ware.ts";

export async function openEquipmentBrowser(actor?: Actor.Implementation, kind?: WareKind): Promise<void> {
  const { EquipmentBrowser } = await import("./browser.ts");
  await EquipmentBrowser.open(actor, kind);
}

export async function openShop(shop: Shop): Promise<void> {
  const { EquipmentBrowser } = await import("./browser.ts");
  await EquipmentBrowser.enter(shop);
}
