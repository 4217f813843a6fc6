type Action = (...args: never[]) => unknown;

type Deferred<F> = F extends (...args: infer A) => infer R ? (...args: A) => Promise<Awaited<R>> : never;

/** Stand-ins for some of a module's functions, which load it when one is first called. */
export function onDemand<Module extends Record<Name, Action>, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): { [N in Name]: Deferred<Module[N]> } {
  const entries = names.map((name) => [name, async (...args: never[]) => (await load())[name](...args)]);
  return Object.fromEntries(entries);
}
