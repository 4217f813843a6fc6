import type { Migration } from "../../data/format.ts";
import { conversion as advancement } from "../../data/migration/advancement.ts";
import { conversion as beguile } from "../../data/migration/beguile.ts";
import { conversion as creatures } from "../../data/migration/creatures.ts";
import { conversion as gear } from "../../data/migration/gear.ts";
import { conversion as health } from "../../data/migration/health.ts";
import { conversion as pool } from "../../data/migration/pool.ts";
import { conversion as spells } from "../../data/migration/spells.ts";
import { convertWorld as convertAdvancement } from "./advancement.ts";
import { convertWorld as convertAttack } from "./attack.ts";
import { convertWorld as convertGear } from "./gear.ts";
import { convertWorld as convertHealth } from "./health.ts";
import { convertWorld as convertPool } from "./pool.ts";

export const FORMAT_2: Migration = {
  conversions: [advancement, gear, health, pool, creatures, beguile, spells],
  async world() {
    await convertAdvancement();
    await convertAttack();
    await convertGear();
    await convertHealth();
    await convertPool();
  },
};
