/** The Foundry generation that the server was told to act as. It is written into the page before any script runs. */
export const generation = Number(document.documentElement.dataset.generation) as 13 | 14;

export function warnDeprecated(what: string, instead: string): void {
  console.warn(`${what} is deprecated in Foundry v${generation}. Use ${instead}.`);
}
