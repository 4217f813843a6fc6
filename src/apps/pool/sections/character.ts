import type { PoolCharacter } from "../../../data/actor/pool-character.ts";
import type { Section } from "../../sheets/base/section.ts";
import { body } from "./body.ts";
import { dice } from "./dice.ts";
import { gear } from "./gear.ts";
import { budget, fight } from "./summary.ts";

export const sections: Section<PoolCharacter>[] = [budget, fight, dice, gear, body];
