// Every client hears of every change. These say which one makes the writes that follow from it with nobody clicking.
// One user may have two tabs, which are both chosen, so those writes must still be safe to make twice.

type AnyUser = User.Implementation;

interface Writable {
  canUserModify(user: AnyUser, action: "update"): boolean;
}

/** For what only a GM may write. With no GM connected it is true for nobody. */
export function isActingGM(): boolean {
  return game.users.activeGM?.isSelf ?? false;
}

/** The same, but with no GM connected it falls to the user who caused the change. */
export function isActingGMOrCause(userId: string): boolean {
  return game.users.activeGM ? isActingGM() : userId === game.userId;
}

/** Whether another user is the acting GM, who will see to whatever this client could. */
export function isLeftToGM(): boolean {
  return !!game.users.activeGM && !isActingGM();
}

/**
 * Who writes to a document: the user who caused the change, if they are connected and may write to it; else the
 * acting GM; else the first connected user who may. Null while there is nobody.
 */
export function userActingOn(document: Writable, cause?: AnyUser | null): AnyUser | null {
  const isAble = (user: AnyUser): boolean => user.active && document.canUserModify(user, "update");
  if (cause && isAble(cause)) return cause;
  return game.users.activeGM ?? game.users.find(isAble) ?? null;
}

export function actsOn(document: Writable): boolean {
  return userActingOn(document)?.isSelf ?? false;
}

/** Whether this client writes in the place of the user who caused a change, because that user cannot. */
export function standsInFor(cause: AnyUser | null | undefined, document: Writable | null): boolean {
  const user = document && userActingOn(document, cause);
  return !!user?.isSelf && user !== cause;
}

/** How many connected users come before this one, when any of them may step in for a client that has gone silent. */
export function placeInLine(): number {
  return game.users.filter(({ active }) => active).findIndex(({ isSelf }) => isSelf);
}
