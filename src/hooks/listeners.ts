/** All that happens on each of some hooks, in order. A `pre` hook stops at the first listener that returns false. */
export type Listeners = { [Name in Hooks.HookName]?: Hooks.Function<Name>[] };
