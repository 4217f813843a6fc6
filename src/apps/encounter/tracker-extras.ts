/** How the other game puts its own prompts under a combatant in the tracker. */
export interface TrackerExtra {
  html(combatant: Combatant.Implementation): string | Promise<string>;
  acted(combatant: Combatant.Implementation): boolean;
  /** How many of its prompts are still open, so that a round does not end silently over them. */
  waiting(combat: Combat.Implementation): number;
  /** What each of its `data-saga-action` buttons does. */
  actions: Record<string, (combatant: Combatant.Implementation, button: HTMLElement) => unknown>;
}

export const trackerExtras: TrackerExtra[] = [];

export function extendTracker(extra: TrackerExtra): void {
  trackerExtras.push(extra);
}
