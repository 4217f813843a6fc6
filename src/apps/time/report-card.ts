import { bindInTime, letDie } from "../../actions/time/time.ts";
import { undoTime } from "../../actions/time/undo.ts";
import { type Fighter, isFighter, requireFighter } from "../../data/actor/fighter.ts";
import { isReport, type ReportedFate } from "../../data/message/report.ts";
import { actorAt } from "../../foundry/actors.ts";
import { signed, t } from "../../foundry/text.ts";
import { isSpared } from "../../queries/time/forecast.ts";
import { isDead } from "../../rules/health/wounds.ts";
import { clock } from "../../settings/clock.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { duration } from "./duration.ts";

type Report = ChatMessage.OfType<"report">;

/** What the cards of time watch, besides actors. */
export const PASSAGES = "passages";

/** Only the latest card that names someone asks about them. */
function isLatestAbout({ id }: Report, uuid: string): boolean {
  const names = (card?: ChatMessage.Implementation): boolean =>
    !!card && isReport(card) && card.system.passage.fates.some(({ actor }) => actor === uuid);
  return clock().passages.findLast((passage) => names(game.messages.get(passage.id)))?.id === id;
}

interface FateView extends Record<"uuid" | "name" | "changes", string> {
  spared: boolean;
  dead: boolean;
}

function fateView({ actor: uuid, name, hp, hpLeft, dp, healed }: ReportedFate, card: Report): FateView {
  const actor = isLatestAbout(card, uuid) ? actorAt(uuid) : null;
  const changes = [
    hp && t("SAGA.Time.hpChange", { change: signed(hp), left: hpLeft }),
    dp && t("SAGA.Time.dpChange", { change: signed(dp) }),
    healed && t("SAGA.Time.healed", { count: healed }),
  ];
  return {
    uuid,
    name,
    changes: game.i18n.getListFormatter({ type: "unit" }).format(changes.flatMap((text) => text || [])),
    spared: isFighter(actor) && isSpared(actor),
    dead: isFighter(actor) && isDead(actor.system.health.hp.value, actor.system.health.hp.max),
  };
}

function fighterBeside(button: HTMLElement): Fighter {
  return requireFighter(actorAt(button.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? ""));
}

export const reportCard: LiveCard<Report> = {
  template: "report-card",
  view(message) {
    const { title, result, lines, passage } = message.system;
    if (!message.isContentVisible) return {};
    if (!passage.seconds && !passage.fates.length) return { title, result, lines };
    const isLatest = clock().passages.at(-1)?.id === message.id;
    const forGM = game.user.isGM && { isLatest, fates: passage.fates.map((fate) => fateView(fate, message)) };
    return { title, result: duration(passage.seconds), passage: forGM };
  },
  watches: ({ system: { passage } }) => [PASSAGES, ...passage.fates.map(({ actor }) => actor)],
  actions: {
    undo: ({ id }) => undoTime(id ?? ""),
    letDie: (_message, button) => letDie(fighterBeside(button)),
    bind: (_message, button) => bindInTime(fighterBeside(button)),
  },
};
