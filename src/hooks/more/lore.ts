import { FORMAT_2 } from "../../actions/migration/format-2.ts";
import { listNewCreature } from "../../actions/tables/copies.ts";
import { conversion } from "../../data/migration/beguile.ts";
import type { Listeners } from "../listeners.ts";

export const hooks: Listeners = {
  init: [() => void FORMAT_2.conversions.push(conversion)],
  preCreateActor: [listNewCreature],
};
