import { declare } from "../../actions/encounter/engage.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { standingsIn } from "../../queries/encounter/fight.ts";
import { t } from "../../foundry/text.ts";
import { type Side, SIDES } from "../../rules/encounter/initiative.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { isSeen, nameOf } from "./tracker-view.ts";

interface Engagement {
  side: Side;
  opponent: string | null;
  ignoring: Record<string, boolean>;
  escaped: boolean;
}

/** Where a combatant's owner, or the GM, corrects who fights whom. */
export class EngagementWindow extends SagaWindow<Engagement> {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 400 } };

  static override PARTS = solePart("encounter/engagement");

  protected draft: Engagement;

  constructor(private readonly combatant: Combatant.Implementation) {
    super();
    const { parent, id, side, declared } = combatant;
    const standing = parent && standingsIn(parent).get(id ?? "");
    const ignoring = Object.fromEntries(standing?.ignoring.map((other) => [other, true]) ?? []);
    this.draft = { side, opponent: standing?.opponent?.id ?? null, ignoring, escaped: declared.escaped ?? false };
  }

  override get title(): string {
    return t("SAGA.Engagement.title", { name: nameOf(this.combatant) });
  }

  protected override view(): object {
    const { combatant, draft } = this;
    const standings = combatant.parent ? [...standingsIn(combatant.parent).values()] : [];
    const others = standings
      .filter((other) => other.combatant !== combatant && other.combatant.isFighting && isSeen(other.combatant))
      .map(({ combatant: other, opponent }) => ({
        id: other.id,
        name: nameOf(other),
        chosen: other.id === draft.opponent,
        ignored: draft.ignoring[other.id ?? ""],
        ignorable: other.id !== draft.opponent && (opponent === combatant || other.side !== draft.side),
      }));
    return {
      others,
      ignorable: others.filter(({ ignorable }) => ignorable),
      fighter: isFighter(combatant.actor),
      sides:
        game.user.isGM && SIDES.map((side) => ({ side, label: t(`SAGA.Side.${side}`), chosen: side === draft.side })),
    };
  }

  protected override confirm(): Promise<void> {
    const { ignoring, ...others } = this.draft;
    return declare(this.combatant, { ...others, ignoring: Object.keys(ignoring).filter((id) => ignoring[id]) });
  }
}
