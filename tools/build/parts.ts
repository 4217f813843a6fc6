import { readFileSync } from "node:fs";
import { filesUnder } from "./project.ts";

function merge(base: unknown, part: unknown, where: string): unknown {
  if (base === undefined || base === part) return part;
  if (Array.isArray(base) && Array.isArray(part)) return [...base, ...part];
  if (typeof base !== "object" || typeof part !== "object") throw new Error(`${where} is already defined.`);
  const merged: Record<string, unknown> = { ...base };
  for (const [key, value] of Object.entries(part ?? {})) merged[key] = merge(merged[key], value, `${where} > ${key}`);
  return merged;
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`${file}: ${String(error)}`);
  }
}

/** A JSON file with every file of a folder merged into it. */
export function readWithParts<T>(file: string, folder: string): T {
  return filesUnder(folder).reduce((whole, part) => merge(whole, readJson(part), part), readJson(file)) as T;
}
