import { targetedTokens } from "../foundry/actors.ts";
import { Refusal } from "../rules/refusal.ts";

type Action = (...args: never[]) => unknown;

type Deferred<F> = F extends (...args: infer A) => infer R ? (...args: A) => Promise<Awaited<R>> : never;

/** Stand-ins for some of a module's functions, which load it when one is first called. */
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

/** For a click that strikes at the user's targets. If those change while its code loads, it strikes nobody. */
export async function keepingAim<Module>(loading: Promise<Module>): Promise<Module> {
  const aim = (): string =>
    targetedTokens()
      .map(({ uuid }) => uuid)
      .join();
  const before = aim();
  const loaded = await loading;
  if (aim() !== before) throw new Refusal("SAGA.Refusal.aimMoved");
  return loaded;
}
