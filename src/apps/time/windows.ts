import { passTime } from "../../actions/time/time.ts";
import { undoTime } from "../../actions/time/undo.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { notify, t } from "../../foundry/text.ts";
import { chosenMessageMode } from "../../platform/chat.ts";
import {
  type Fate,
  fightersInTime,
  forecast,
  MAX_SECONDS,
  MAX_YEARS,
  nightSeconds,
  type Sleeper,
  type Wait,
} from "../../queries/time/forecast.ts";
import { conditionsOf, type Health, type Points } from "../../rules/health/health.ts";
import { Refusal } from "../../rules/refusal.ts";
import { clock } from "../../settings/clock.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { duration, secondsIn, type TimeUnit, unitsHere } from "./duration.ts";

interface FateRow extends Record<"key" | "name" | "hp" | "dp" | "conditions", string> {
  sleeper?: Sleeper;
  /** Rests, but gains nothing by it. */
  hadPoint: boolean;
  dying: string | false;
  abandoned?: boolean;
}

interface ForecastView {
  foreseen?: boolean;
  rows?: FateRow[];
  stopped: string | false;
  mayUndo?: boolean;
}

/** A control's name is a path into the draft, so it cannot hold the dots of a UUID. */
const keyOf = ({ uuid }: { uuid: string }): string => uuid.replaceAll(".", "-");
const uuidOf = (key: string): string => key.replaceAll("-", ".");

function change(before: Points, after: Points): string {
  return t(before.value === after.value ? "SAGA.Time.same" : "SAGA.Time.change", {
    before: before.value,
    after: after.value,
    max: after.max,
  });
}

function isChanged(before: Health, after: Health): boolean {
  return before.hp.value !== after.hp.value || before.wounds.length !== after.wounds.length;
}

/** Both ways of passing time show first what it would do to everyone. */
abstract class TimeWindow<Draft extends { abandoned: Record<string, boolean> }> extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 760 },
    actions: actions({ undo: () => undoTime() }),
  };

  static override PARTS = solePart("time/window");

  protected override readonly followedHooks = ["updateActor", "saga.clockChanged"] as const;

  protected abstract wait(): Wait;

  protected forecastView(sleeperOf: (fate: Fate) => Sleeper | undefined = () => undefined): ForecastView {
    const { from, until, stopped, fates } = forecast(this.wholeWait());
    const rows = fates.flatMap((fate) => {
      const { actor, after, diesAt } = fate;
      const { health } = actor.system;
      const sleeper = sleeperOf(fate);
      if (!sleeper && diesAt === null && !isChanged(health, after)) return [];
      return {
        key: keyOf(actor),
        name: actor.token?.name ?? actor.name,
        sleeper,
        hp: change(health.hp, after.hp),
        dp: change(health.dp, after.dp),
        conditions: game.i18n
          .getListFormatter({ type: "unit" })
          .format(conditionsOf(after).map((condition) => t(`SAGA.Condition.${condition}`))),
        hadPoint: !!sleeper?.rested && health.hp.value < health.hp.max && (health.recoveredAt ?? from) >= until,
        dying:
          diesAt !== null &&
          (diesAt > from ? t("SAGA.Wound.dying", { time: duration(diesAt - from) }) : t("SAGA.Time.held")),
        abandoned: this.draft.abandoned[keyOf(actor)],
      };
    });
    return {
      foreseen: true,
      rows,
      mayUndo: clock().passages.length > 0,
      stopped:
        stopped && t(until > from ? "SAGA.Time.stops" : "SAGA.Refusal.bleedingOut", { time: duration(until - from) }),
    };
  }

  protected override async confirm(): Promise<void> {
    const { from, until, stopped } = await passTime(this.wholeWait(), chosenMessageMode());
    if (stopped) notify("warn", t("SAGA.Time.stopped", { time: duration(until - from) }));
  }

  private wholeWait(): Wait {
    const { abandoned } = this.draft;
    return {
      ...this.wait(),
      abandoned: Object.keys(abandoned)
        .filter((key) => abandoned[key])
        .map(uuidOf),
    };
  }
}

interface Stretch {
  amount: number;
  unit: TimeUnit;
  resting: boolean;
  abandoned: Record<string, boolean>;
}

export class PassTimeWindow extends TimeWindow<Stretch> {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "SAGA.Time.title" } };

  protected draft: Stretch = { amount: 10, unit: "minute", resting: true, abandoned: {} };

  protected wait(): Wait {
    const { amount, unit, resting } = this.draft;
    const seconds = amount * secondsIn(unit);
    if (seconds > MAX_SECONDS) throw new Refusal("SAGA.Time.tooLong", { years: MAX_YEARS });
    return { seconds, resting };
  }

  protected override view(): ForecastView & { units: { unit: TimeUnit; label: string; chosen: boolean }[] } {
    const units = unitsHere().map((unit) => ({
      unit,
      label: t(`SAGA.Time.unit.${unit}`),
      chosen: unit === this.draft.unit,
    }));
    try {
      return { ...this.forecastView(), units };
    } catch (error) {
      if (error instanceof Refusal) return { stopped: error.message, units };
      throw error;
    }
  }
}

interface Night {
  sleepers: Record<string, Sleeper>;
  abandoned: Record<string, boolean>;
}

export class NightWindow extends TimeWindow<Night> {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "SAGA.Time.nightTitle" } };

  protected draft: Night = { sleepers: {}, abandoned: {} };

  constructor() {
    super();
    // Anyone who has something to get back. Posting even one guard is fear enough, so that tick starts off.
    for (const actor of fightersInTime({ weary: true })) {
      const { hp, dp } = actor.system.health;
      const listed =
        (isCharacter(actor) && (actor.hasPlayerOwner || actor.system.nightsAwake > 0)) ||
        hp.value < hp.max ||
        dp.value < dp.max;
      if (listed && !conditionsOf(actor.system.health).includes("dead"))
        this.draft.sleepers[keyOf(actor)] = { rested: true, unafraid: false };
    }
  }

  protected wait(): Wait {
    const sleepers = Object.entries(this.draft.sleepers).map(([key, sleeper]) => [uuidOf(key), sleeper]);
    return { seconds: nightSeconds(), sleepers: Object.fromEntries(sleepers) };
  }

  protected override view(): ForecastView & { night: string } {
    return { ...this.forecastView(({ actor }) => this.draft.sleepers[keyOf(actor)]), night: duration(nightSeconds()) };
  }
}
