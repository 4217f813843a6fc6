import type { buy } from "../actions/buy.ts";
import type { importTable } from "../actions/tables.ts";
import { openEquipmentBrowser } from "../apps/equipment/open.ts";
import { openTables } from "../apps/tables/open.ts";
import { registerGroupTables } from "../platform/group-tables.ts";

const tables = () => import("../actions/tables.ts");

export const actions = {
  openEquipmentBrowser,
  openTables,
  buy: async (...args: Parameters<typeof buy>) => (await import("../actions/buy.ts")).buy(...args),
  importTable: async (...args: Parameters<typeof importTable>) => (await tables()).importTable(...args),
  exportTable: async (id: string) => (await tables()).exportTable(id),
  resetTable: async (id: string) => (await tables()).resetTable(id),
};

export function register(): void {
  registerGroupTables();
}
