import { declare } from "../../actions/encounter/engage.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { t } from "../../foundry/text.ts";
import { type Side, SIDES } from "../../rules/encounter/initiative.ts";
import { options } from "../base/options.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { isSeen, nameOf } from "./tracker-view.ts";

interface Engagement {
  side: Side;
  opponent: string | null;
  ignoring: Record<string, boolean>;
  escaped: boolean;
  surrendered: boolean;
}

interface EngagementView {
  others: Other[];
  ignorable: Other[];
  fighter: boolean;
  sides: ReturnType<typeof options<Side>> | false;
}

interface Other {
  id: string | null;
  name: string;
  chosen: boolean;
  ignored: boolean;
  ignorable: boolean;
}

/** Where a combatant's owner, or the GM, corrects who fights whom. */
export class EngagementWindow extends SagaWindow<Engagement> {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 400 } };

  static override PARTS = solePart("encounter/engagement");

  protected draft: Engagement;

  constructor(private readonly combatant: Combatant.Implementation) {
    super();
    const { side, opponent, ignoring, declared } = combatant;
    this.draft = {
      side,
      opponent: opponent?.id ?? null,
      ignoring: Object.fromEntries(ignoring.map(({ id }) => [id, true])),
      escaped: declared.escaped ?? false,
      surrendered: declared.surrendered ?? false,
    };
  }

  override get title(): string {
    return t("SAGA.Engagement.title", { name: nameOf(this.combatant) });
  }

  protected override view(): EngagementView {
    const { combatant, draft } = this;
    const others = (combatant.parent?.combatants.contents ?? [])
      .filter((other) => other.actor !== combatant.actor && other.isFighting && isSeen(other))
      .map((other) => ({
        id: other.id,
        name: nameOf(other),
        chosen: other.id === draft.opponent,
        ignored: draft.ignoring[other.id ?? ""] ?? false,
        ignorable: other.id !== draft.opponent && (other.opponent === combatant || other.side !== draft.side),
      }));
    return {
      others,
      ignorable: others.filter(({ ignorable }) => ignorable),
      fighter: isFighter(combatant.actor),
      sides: game.user.isGM && options(SIDES, draft.side, (side) => t(`SAGA.Side.${side}`)),
    };
  }

  protected override confirm(): Promise<void> {
    const { ignoring, ...others } = this.draft;
    return declare(this.combatant, { ...others, ignoring: Object.keys(ignoring).filter((id) => ignoring[id]) });
  }
}
