export interface Tool {
  id: string;
  /** Font Awesome classes. */
  icon: string;
  /** A key of the language file. */
  label: string;
  game: "rulesOfPlay" | "pool" | "both";
  gmOnly?: boolean;
  open(): unknown;
}

export const tools: Tool[] = [];

type Listed = [id: string, icon: string, label: string, open: () => unknown];

export function offerTools(to: Pick<Tool, "game" | "gmOnly">, listed: Listed[]): void {
  tools.push(...listed.map(([id, icon, label, open]) => ({ ...to, id, icon: `fa-solid ${icon}`, label, open })));
}
