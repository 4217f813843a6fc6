import { bindInTime, letDie } from "../../actions/time/time.ts";
import { undoTime } from "../../actions/time/undo.ts";
import { type Fighter, isFighter, requireFighter } from "../../data/actor/fighter.ts";
import type { ReportedFate } from "../../data/message/report.ts";
import { actorAt } from "../../foundry/actors.ts";
import { signed, t } from "../../foundry/text.ts";
import { isSpared } from "../../queries/time/forecast.ts";
import { isDead } from "../../rules/health/wounds.ts";
import { clock } from "../../settings/clock.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { duration } from "./duration.ts";

type Report = ChatMessage.OfType<"report">;

/** What the cards that can be undone watch, besides actors. */
export const PASSAGES = "passages";

const isOpen = ({ id }: Report): boolean => clock().passages.some((passage) => passage.id === id);

interface FateView extends Record<"uuid" | "name" | "changes", string> {
  spared: boolean;
  dead: boolean;
}

function fateView({ actor: uuid, name, hp, hpLeft, dp, healed }: ReportedFate, open: boolean): FateView {
  const actor = open ? actorAt(uuid) : null;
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
    const open = isOpen(message);
    const forGM = game.user.isGM && { open, fates: passage.fates.map((fate) => fateView(fate, open)) };
    return { title, result: duration(passage.seconds), passage: forGM };
  },
  watches: (message) => (isOpen(message) ? [PASSAGES, ...message.system.passage.fates.map(({ actor }) => actor)] : []),
  actions: {
    undo: ({ id }) => undoTime(id ?? ""),
    letDie: (_message, button) => letDie(fighterBeside(button)),
    bind: (_message, button) => bindInTime(fighterBeside(button)),
  },
};
