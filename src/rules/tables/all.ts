// A table is listed when its file loads, and some of these files load with a tool that may not have been opened.
import "../advancement/experience.ts";
import "../advancement/species.ts";
import "../advancement/training.ts";
import "../advancement/variation.ts";
import "../assault/assault.ts";
import "../attack/damage.ts";
import "../attack/missiles.ts";
import "../attack/to-hit.ts";
import "../dice/challenge.ts";
import "../dice/normal.ts";
import "../encounter/initiative.ts";
import "../gear/burdening.ts";
import "../gear/gear.ts";
import "../health/wounds.ts";
import "../light/conditions.ts";
import "../light/light.ts";
import "../magic/magic.ts";
import "../mass/casualties.ts";
import "../pool/figures.ts";
import "../pool/location.ts";
import "../skills/disciplines.ts";
import "../skills/skill-roll.ts";
import "../skills/skills.ts";

export { ruleTables } from "../table.ts";
