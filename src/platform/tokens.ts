/** What puts another token on the same floor. On v14 that takes the id of a level, which the types do not know. */
export function floorOf({ _source }: TokenDocument.Implementation): { elevation: number; level?: string } {
  const { elevation, level } = _source as { elevation: number; level?: string };
  return level ? { elevation, level } : { elevation };
}
