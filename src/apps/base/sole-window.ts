import type { SagaWindow } from "./window.ts";

/** By id, from when a window is asked for until it closes. A second request may come before the first is drawn. */
export const windowsInUse = new Map<string, SagaWindow<object>>();

/** The window with this name, made if there is none, so that asking twice keeps the first one's draft. */
export function soleWindow<Shown extends SagaWindow<object>>(name: string, make: (id: string) => Shown): Shown {
  const id = name.replaceAll(".", "-");
  const shown = (windowsInUse.get(id) as Shown | undefined) ?? make(id);
  windowsInUse.set(id, shown);
  return shown;
}
