/** Each die of a roll, in order. */
export function facesRolled({ dice }: foundry.dice.Roll.Any): number[] {
  return dice.flatMap(({ results }) => results.map(({ result }) => result));
}
