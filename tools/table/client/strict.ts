import type { Data } from "../common/loose.ts";

// The language, the debugger and test drivers probe any object for these.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "__esModule"]);

/** Makes reading an unknown name an error. Names in `absent` are those that Foundry itself may leave undefined. */
export function strict<T extends object>(name: string, target: T, absent: string[] = []): T & Data {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      if (PROBES.has(key) || absent.includes(key)) return undefined;
      throw new Error(`The practice table does not offer ${name}.${key}`);
    },
  });
}
