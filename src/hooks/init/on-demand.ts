type Action = (...args: never[]) => unknown;

type Deferred<F> = F extends (...args: infer A) => infer R ? (...args: A) => Promise<Awaited<R>> : never;

/** Stand-ins for a large tool's functions, which load it when one is first called. */
export function onDemand<Module extends Record<Name, Action>, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): { [N in Name]: Deferred<Module[N]> } {
  // Calls that wait on one promise keep their order. Several imports of one module may finish in any.
  let loading: Promise<Module> | null = null;
  const loaded = (): Promise<Module> =>
    (loading ??= load().catch((error: unknown) => {
      loading = null;
      throw error;
    }));
  const entries = names.map((name) => [name, async (...args: never[]) => (await loaded())[name](...args)]);
  return Object.fromEntries(entries);
}
