import type { ReportLine } from "../data/message/report.ts";
import { type MessageMode, postMessage } from "../platform/chat.ts";

export interface Report {
  topic: "massCombat" | "dice";
  title: string;
  result?: string;
  lines: ReportLine[];
  step?: string;
}

export function postReport(
  report: Report,
  rolls: foundry.dice.Roll.Any[],
  mode?: MessageMode,
): ReturnType<typeof postMessage> {
  // An element in the content keeps Foundry from drawing the rolls itself; the card replaces it.
  const content = `<p>${foundry.utils.escapeHTML(report.title)}</p>`;
  return postMessage({ type: "report", content, system: { ...report }, ...(rolls.length > 0 && { rolls }) }, mode);
}
