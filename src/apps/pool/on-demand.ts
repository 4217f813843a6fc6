type Play = typeof import("./play.ts");
type Call = (...args: never[]) => unknown;
type Name = { [Key in keyof Play]: Play[Key] extends Call ? Key : never }[keyof Play];

/** One function of the game, which loads the rest when it is first called. */
export function onDemand<Key extends Name>(name: Key): (...args: Parameters<Play[Key]>) => Promise<unknown> {
  return async (...args) => Reflect.apply((await import("./play.ts"))[name] as Call, undefined, args);
}

export function allOnDemand<Key extends Name>(...names: Key[]): Record<string, ReturnType<typeof onDemand<Key>>> {
  return Object.fromEntries(names.map((name) => [name, onDemand(name)]));
}
