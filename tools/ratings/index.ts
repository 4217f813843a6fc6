// Works out the rating of every creature in the compendium, and writes those that have changed into their sources.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { ratingOf } from "../../src/rules/odds/simulation/rating.ts";
import { filesUnder, ROOT } from "../build/project.ts";
import { type CreatureSource, soldierFrom } from "./soldier.ts";

for (const file of filesUnder(join(ROOT, "packs/creatures"))) {
  const text = readFileSync(file, "utf8");
  const source = parse(text) as CreatureSource;
  const rating = ratingOf(soldierFrom(source));
  if (rating === source.system.rating) continue;
  writeFileSync(file, text.replace(/^ {2}rating: .*$/m, `  rating: ${rating}`));
  console.log(`${basename(file, ".yml")}: ${source.system.rating} → ${rating}`);
}
