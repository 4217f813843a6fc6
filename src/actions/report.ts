import type { ReportLine } from "../data/message/report.ts";
import { type MessageMode, placeholder, postMessage } from "../platform/chat.ts";

export interface Report {
  topic: "massCombat" | "dice" | "wounds";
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
  const content = placeholder(report.title);
  return postMessage({ type: "report", content, system: { ...report }, ...(rolls.length > 0 && { rolls }) }, mode);
}
