import type { WareKind } from "../../rules/gear/ware.ts";

export async function openEquipmentBrowser(actor?: Actor.Implementation, kind?: WareKind): Promise<void> {
  const { EquipmentBrowser } = await import("./browser.ts");
  await EquipmentBrowser.open(actor, kind);
}
