import { join } from "node:path";
import { ROOT, writeJson } from "../build/project.ts";
import { typeDefaults } from "./defaults.ts";

writeJson(join(ROOT, "template.json"), await typeDefaults());
