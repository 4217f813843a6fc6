import type { LiveCard } from "./live-card.ts";

export const reportCard: LiveCard<ChatMessage.OfType<"report">> = {
  template: "report-card",
  view: ({ system: { title, result, lines }, isContentVisible }) => (isContentVisible ? { title, result, lines } : {}),
};
