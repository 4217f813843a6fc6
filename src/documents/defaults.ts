interface ActorDefaults {
  icon: string;
  /** One of a kind and on the players' side, or one of many and against them. */
  token: "linked" | "unlinked";
}

export const ACTOR_DEFAULTS: Partial<Record<string, ActorDefaults>> = {
  character: { icon: "systems/saga/icons/cowled.svg", token: "linked" },
  creature: { icon: "systems/saga/icons/wolf-head.svg", token: "unlinked" },
  poolCharacter: { icon: "systems/saga/icons/character.svg", token: "linked" },
  party: { icon: "systems/saga/icons/three-friends.svg", token: "linked" },
  stash: { icon: "systems/saga/icons/open-treasure-chest.svg", token: "linked" },
  army: { icon: "systems/saga/icons/rally-the-troops.svg", token: "linked" },
};

export const ITEM_ICONS: Partial<Record<string, string>> = {
  weapon: "systems/saga/icons/broadsword.svg",
  armor: "systems/saga/icons/breastplate.svg",
  shield: "systems/saga/icons/round-shield.svg",
  ammunition: "systems/saga/icons/quiver.svg",
  gear: "systems/saga/icons/knapsack.svg",
  attack: "systems/saga/icons/sword-wound.svg",
  discipline: "systems/saga/icons/skills.svg",
  spell: "systems/saga/icons/spell-book.svg",
  poolSkill: "systems/saga/icons/rolling-dices.svg",
  poolSubSkill: "systems/saga/icons/rolling-dices.svg",
  poolWeapon: "systems/saga/icons/saber-and-pistol.svg",
  poolArmor: "systems/saga/icons/armor-vest.svg",
  poolGear: "systems/saga/icons/backpack.svg",
};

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
