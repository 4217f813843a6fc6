import { readJson } from "./project.ts";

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
  return readJson("system.json");
}
