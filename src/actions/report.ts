import type { ReportedPassage, ReportLine } from "../data/message/report.ts";
import { type MessageMode, placeholder, postMessage } from "../platform/chat.ts";

export interface Report {
  /** A card with an id of its own is posted only once. */
  id?: string;
  topic: "massCombat" | "dice" | "wounds";
  title: string;
  result?: string;
  lines?: ReportLine[];
  passage?: ReportedPassage;
  step?: string;
}

export function postReport(
  { id, ...report }: Report,
  rolls: foundry.dice.Roll.Any[],
  mode?: MessageMode,
): ReturnType<typeof postMessage> {
  const content = placeholder(report.title);
  return postMessage(
    { _id: id, type: "report", content, system: { ...report }, ...(rolls.length > 0 && { rolls }) },
    mode,
  );
}
