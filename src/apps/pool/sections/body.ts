import { undoHarmChange } from "../../../actions/pool/attack.ts";
import { changeAreaDamage, MAX_DAMAGE, setConscious, tendArea } from "../../../actions/pool/harm.ts";
import type { PoolCharacter } from "../../../data/actor/pool-character.ts";
import { mayUndoHarm } from "../../../queries/pool/fight.ts";
import { signed, t } from "../../../foundry/text.ts";
import { requireOneOf } from "../../../rules/arguments.ts";
import type { HarmChange } from "../../../rules/pool/changes.ts";
import { areaState, damageLimits, hurtAt } from "../../../rules/pool/harm.ts";
import { BODY_AREAS, type BodyArea } from "../../../rules/pool/location.ts";
import { type Entry, historyOf } from "../../../rules/record/record.ts";
import { readControl } from "../../base/control.ts";
import type { Section } from "../../sheets/base/section.ts";
import { PoolRestWindow } from "../rest-window.ts";
import { BODY_SHAPES } from "./body-shapes.ts";

const RECENT_CHANGES = 5;

function areaAt(element: Element): BodyArea {
  return requireOneOf("area", element.closest<HTMLElement>("[data-area]")?.dataset.area, BODY_AREAS);
}

function described({ kind, hurts = [], fainted }: HarmChange): string {
  const areas = hurts.map(({ area, by }) => `${t(`SAGA.Pool.Area.${area}`)}${by ? ` ${signed(by)}` : ""}`);
  const wits = fainted ? [t(`SAGA.Pool.Change.${fainted[1] ? "fainted" : "woke"}`)] : [];
  return `${t(`SAGA.Pool.Change.${kind}`)}: ${[...areas, ...wits].join(", ") || t("SAGA.Pool.Change.held")}`;
}

/** A dodge is undone on its card, where the damage that followed goes with it. */
function recentChanges({ system: { record } }: PoolCharacter): Entry<HarmChange>[] {
  const standing = record.filter(
    ({ id, key, change }) => change.kind !== "dodge" && historyOf(record, key).standing?.id === id,
  );
  return standing.slice(-RECENT_CHANGES).reverse();
}

export const body: Section<PoolCharacter> = {
  template: "pool/body",
  tab: "poolBody",
  order: 30,
  view(actor) {
    const { harm, body: dice } = actor.system;
    const areas = Object.entries(BODY_SHAPES).map(([area, shape]) => {
      const { damage, tended } = hurtAt(harm, area as BodyArea);
      const needsCare = !tended && damage > damageLimits(dice).useless;
      const state = areaState(damage, dice, tended);
      return { area, ...shape, damage, tended, state, mayTend: needsCare && state !== "dead" };
    });
    return {
      areas,
      maxDamage: MAX_DAMAGE,
      conscious: harm.fainted === null,
      changes: recentChanges(actor).map((entry) => ({
        id: entry.id,
        text: described(entry.change),
        undoable: mayUndoHarm(actor, entry),
      })),
    };
  },
  actions: {
    pointAt: (_actor, shape) =>
      shape
        .closest(".saga-section")
        ?.querySelector<HTMLInputElement>(`li[data-area=${areaAt(shape)}] input`)
        ?.select(),
    tend: (actor, button) => tendArea(actor, areaAt(button)),
    rest: (actor) => new PoolRestWindow(actor).render({ force: true }),
    knockOut: (actor) => setConscious(actor, false),
    undo(actor, button) {
      const entry = actor.system.record.find(({ id }) => id === button.dataset.entry);
      return entry && undoHarmChange(actor, entry);
    },
  },
  inputs: {
    damage: (actor, control) => changeAreaDamage(actor, areaAt(control), { to: Number(readControl(control)) }),
  },
};
