import { changePoints } from "../../actions/health/health.ts";
import { isCreature } from "../../data/actor/creature.ts";
import { type Fighter, MAX_POINTS } from "../../data/actor/fighter.ts";
import { numeral, t } from "../../foundry/text.ts";
import { conditionsOf } from "../../rules/health/health.ts";
import type { Adjustable } from "../../rules/gear/stance.ts";
import { damageFormula } from "../../rules/attack/damage.ts";
import type { Sum } from "../../rules/parts.ts";
import { type Control, readControl } from "../base/control.ts";
import { readChange } from "./base/controls.ts";
import type { Section } from "./base/section.ts";

export interface FigureView {
  name: Adjustable;
  parts: Sum["parts"];
  label: string;
  /** The path of the field that adjusts it. */
  adjustment: string;
  value: string;
  short?: string;
  heading?: string;
}

interface PointsView extends Record<"name" | "label" | "changeLabel" | "kind", string> {
  value: number;
  isDown: boolean;
  deathLine: number | null;
  least: number;
  limit: number;
  maximum: FigureView;
  /** The bar, in percent. */
  from: number;
  width: number;
}

/** What the `figure` partial draws: a computed number, which opens to show its parts and its adjustment. */
export function figure(name: Adjustable, { total, parts }: Sum, shown: Partial<FigureView> = {}): FigureView {
  return {
    name,
    parts,
    label: t(`SAGA.Figure.${name}`),
    adjustment: `system.adjustments.${name}`,
    value: numeral(total),
    ...shown,
  };
}

/** The bar of hit points runs from the death line at minus the maximum, so zero is in its middle. */
function points({ system }: Fighter, name: "hp" | "dp"): PointsView {
  const { value, max } = system.health[name];
  const share = max ? Math.min(1, Math.abs(value) / max) : 0;
  const bar =
    name === "hp" ? { from: value < 0 ? 50 - 50 * share : 50, width: 50 * share } : { from: 0, width: 100 * share };
  return {
    name,
    value: Math.round(value * 100) / 100,
    isDown: name === "hp" && value <= 0,
    deathLine: name === "hp" ? -max : null,
    label: t(`SAGA.Figure.${name}`),
    changeLabel: t(`SAGA.Figure.${name}Change`),
    kind: name === "hp" ? "decimal" : "",
    least: name === "hp" ? -MAX_POINTS : 0,
    limit: MAX_POINTS,
    maximum: figure(name, system.maxima[name], { value: numeral(max), label: t(`SAGA.Figure.${name}Max`) }),
    ...bar,
  };
}

/** The box shows the points that are left, so a number replaces them. Only a plus sign makes it a gain. */
function setPoints(actor: Fighter, name: "hp" | "dp", control: Control): Promise<boolean> {
  const amount = Number(readControl(control));
  return changePoints(actor, name, control.value.trim().startsWith("+") ? { by: amount } : { to: amount });
}

export const figuresSection: Section<Fighter> = {
  template: "sheets/fighter/figures",
  tab: "header",
  order: 9.5,
  view(actor) {
    const { accuracy, power, armor, firingAccuracy, coverPercent } = actor.system.stance;
    const shoots = !isCreature(actor) || actor.system.attacks.some(({ system }) => system.mode === "missile");
    return {
      figures: [
        figure("accuracy", accuracy, { short: t("SAGA.Figure.short.accuracy") }),
        figure("power", power, {
          value: damageFormula(power.total),
          label: t("SAGA.Figure.damage"),
          short: t("SAGA.Figure.short.power", { power: power.total }),
          heading: t("SAGA.Figure.power"),
        }),
        figure("armor", armor, {
          short: t(coverPercent < 100 ? "SAGA.Figure.short.partial" : "SAGA.Figure.short.armor", { coverPercent }),
        }),
        ...(shoots ? [figure("firingAccuracy", firingAccuracy, { short: t("SAGA.Figure.short.firingAccuracy") })] : []),
      ],
      points: [points(actor, "hp"), points(actor, "dp")],
      conditions: conditionsOf(actor.system.health)
        .map((name) => t(`SAGA.Condition.${name}`))
        .join(", "),
    };
  },
  inputs: {
    hp: (actor, control) => setPoints(actor, "hp", control),
    dp: (actor, control) => setPoints(actor, "dp", control),
    hpBy: (actor, control) => changePoints(actor, "hp", { by: readChange(control) }),
    dpBy: (actor, control) => changePoints(actor, "dp", { by: readChange(control) }),
  },
};
