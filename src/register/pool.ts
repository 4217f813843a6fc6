import { refreshActors } from "../platform/actors.ts";
import { registerGameChoice } from "../platform/games.ts";

export function register(): void {
  registerGameChoice(refreshActors);
}
