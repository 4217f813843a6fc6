import { identifierFrom } from "../identifier.ts";

interface Identified {
  identifier: string;
  name: string;
}

/** A macro may give an identifier, the name on screen, or the English name of something that has been translated. */
export function calledBy<Thing extends Identified>(things: readonly Thing[], wanted: string): Thing | undefined {
  return (
    things.find(({ identifier }) => identifier === wanted) ??
    things.find(({ name }) => name === wanted) ??
    things.find(({ identifier }) => identifier === identifierFrom(String(wanted)))
  );
}

/** Breaks a tie in the same way in every language. */
export function byIdentifier(a: Identified, b: Identified): number {
  return Number(a.identifier > b.identifier) - Number(a.identifier < b.identifier);
}
