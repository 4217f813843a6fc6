import { join } from "node:path";
import { readWithParts } from "./parts.ts";
import { ROOT } from "./project.ts";

export interface PackEntry {
  name: string;
  path: string;
  type: string;
}

export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  documentTypes: Record<string, Record<string, object>>;
  packs: PackEntry[];
}

export function readManifest(): Manifest {
  return readWithParts(join(ROOT, "system.json"), join(ROOT, "manifest-parts"));
}
