/** A setting of the world's, named and explained under `SAGA.Settings.<key>`. */
export function worldSetting(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `SAGA.Settings.${key}.name`, hint: `SAGA.Settings.${key}.hint`, scope: "world", config: true };
}
