export const VERDICTS = ["success", "failure"] as const;

/** What an actor did about a card: answered its request, tried its roll again, or fell. */
export interface FollowUp {
  card: string;
  /** When the card was sent, in real time. */
  sentAt: number;
  /** The id of the card that it led to. */
  led: string;
  /** Null unless everyone saw the roll. */
  verdict: (typeof VERDICTS)[number] | null;
}

export interface FollowUps {
  latest: FollowUp[];
  /** Cards sent up to this time offer nothing more, since what was done about them is forgotten. */
  closedUpTo: number;
}

export const KEPT_FOLLOW_UPS = 30;

/** A card is followed up once. */
export function withFollowUp(before: FollowUps, added: FollowUp): FollowUps {
  if (before.latest.some(({ card }) => card === added.card)) return before;
  const latest = [...before.latest, added].sort((a, b) => b.sentAt - a.sentAt);
  const dropped = latest.splice(KEPT_FOLLOW_UPS);
  return { latest, closedUpTo: Math.max(before.closedUpTo, ...dropped.map(({ sentAt }) => sentAt)) };
}
