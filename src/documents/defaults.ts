interface ActorDefaults {
  icon: string;
  /** One of a kind and on the players' side, or one of many and against them. */
  token: "linked" | "unlinked";
}

export const actorDefaults = new Map<string, ActorDefaults>();
export const itemIcons = new Map<string, string>();

export function defaultsFor(type: string, defaults: ActorDefaults): void {
  actorDefaults.set(type, defaults);
}

export function defaultIconFor(type: string, icon: string): void {
  itemIcons.set(type, icon);
}

/** Only owners see a token's bars, or the name over a foe. */
export function tokenDefaults({ token }: ActorDefaults): Actor.CreateData["prototypeToken"] & {} {
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  const linked = token === "linked";
  return {
    actorLink: linked,
    disposition: linked ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
    displayName: linked ? TOKEN_DISPLAY_MODES.HOVER : TOKEN_DISPLAY_MODES.OWNER_HOVER,
    displayBars: TOKEN_DISPLAY_MODES.OWNER,
    sight: { enabled: linked },
  };
}
