/** A token, as numbering sees it. Those with the same `who` are one creature, and may share a name. */
export interface Named {
  who: string;
  name: string;
  hidden: boolean;
}

export function withoutNumber(name: string): string {
  return name.replace(/ \d+$/, "");
}

/**
 * A name for each that no other has. The first to bear one keeps it, and the rest take the lowest numbers that are
 * free. Hidden tokens give way to those in sight, so that a number never tells of them.
 */
export function numbered(tokens: readonly Named[]): string[] {
  const holders = new Map<string, string>();
  const names = new Map<Named, string>();
  const claim = (token: Named, name: string): boolean => {
    if ((holders.get(name) ?? token.who) !== token.who) return false;
    holders.set(name, token.who);
    names.set(token, name);
    return true;
  };
  const next = new Map<string, number>();
  for (const hidden of [false, true]) {
    const clashing = tokens.filter((token) => token.hidden === hidden && !claim(token, token.name));
    for (const token of clashing) {
      const stem = withoutNumber(token.name);
      let number = next.get(stem) ?? 2;
      while (!claim(token, `${stem} ${number}`)) number++;
      next.set(stem, number);
    }
  }
  return tokens.map((token) => names.get(token) ?? token.name);
}
