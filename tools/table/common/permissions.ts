import { CONST } from "./constants.ts";
import type { Data } from "./loose.ts";
import type { Action } from "./protocol.ts";

const { NONE, OWNER, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { PLAYER, TRUSTED, ASSISTANT } = CONST.USER_ROLES;

/** The least role that holds each permission in a new Foundry world. */
export const PERMISSION_ROLES: Record<string, number | undefined> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  REGION_CREATE: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TEMPLATE_CREATE: PLAYER,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
};

/** A stored document with what is needed to judge who owns it. */
export interface Subject {
  type: string;
  source: Data;
  parent?: Subject;
  /** The source of the actor that a token or combatant stands for. */
  actor?: Data;
}

export function ownershipLevel(user: Data, { type, source, parent, actor }: Subject): number {
  if (user.role >= ASSISTANT) return OWNER;
  if (type === "User") return source._id === user._id ? OWNER : NONE;
  if (type === "Setting") return source.user === user._id ? OWNER : NONE;
  if (source.author === user._id) return OWNER;
  if (type === "Token" || type === "Combatant") {
    return actor ? ownershipLevel(user, { type: "Actor", source: actor }) : NONE;
  }
  const level = source.ownership?.[user._id] ?? source.ownership?.default ?? NONE;
  const inherits =
    parent && type !== "Actor" && type !== "Region" && (type !== "JournalEntryPage" || level === INHERIT);
  return inherits ? ownershipLevel(user, parent) : level;
}

export function mayWrite(user: Data, action: Action, subject: Subject, changes: Data = {}): boolean {
  if (user.role >= ASSISTANT) return true;
  const { type, parent } = subject;
  const owns = ownershipLevel(user, subject) === OWNER;
  const changesOnly = (...keys: string[]): boolean =>
    Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
  if (action === "update") {
    if (type === "Combat") return changesOnly("round", "turn");
    if (type === "Combatant") return owns && changesOnly("initiative", "defeated", "flags", "system");
    if (type === "User") return owns && changesOnly("avatar", "character", "color", "hotbar", "flags");
    return owns && !["ownership", "==ownership", "author"].some((key) => key in changes);
  }
  if (type === "Token") return false;
  if (type === "Region" && action === "create") return true;
  if (parent) return owns;
  if (type === "JournalEntry" && action === "create") return user.role >= TRUSTED;
  if (action === "create" && (type === "ChatMessage" || type === "Macro")) return subject.source.author === user._id;
  return owns && ["ChatMessage", "Macro", "Setting"].includes(type);
}

/** Pack ownership is granted by role, and a higher role has whatever a lower one has. */
export function packLevel(user: Data, metadata: Data): number {
  const ownership: Record<string, keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS> = {
    GAMEMASTER: "OWNER",
    ...(metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
  };
  const granted = Object.entries(CONST.USER_ROLES).filter(([role, rank]) => role in ownership && user.role >= rank);
  return Math.max(NONE, ...granted.map(([role]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[ownership[role]]));
}
