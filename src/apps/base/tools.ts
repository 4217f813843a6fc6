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

export function offerTool(tool: Tool): void {
  tools.push(tool);
}
