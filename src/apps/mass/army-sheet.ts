import { armies, armyWithId, setSoldier, typicalSoldier } from "../../actions/mass/armies.ts";
import { currentBattle } from "../../actions/mass/battle-log.ts";
import { nameTokens, tokenName } from "../../actions/encounter/token-name.ts";
import type { Army } from "../../data/actor/army.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { facingsOf, forceOf } from "../../rules/mass/battlefield.ts";
import { readControl } from "../base/control.ts";
import type { Section } from "../sheets/base/section.ts";
import { forceView, frontState } from "./battle-view.ts";
import { openBattleBoard } from "./open.ts";
import { openTrial } from "./trial.ts";
import { SagaActorSheet } from "../sheets/base/actor-sheet.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";
import { attempt } from "../../foundry/text.ts";

function battleView(army: Army): object | null {
  const { field } = currentBattle();
  const force = field.forces.find(({ id }) => id === army.id);
  if (!force || field.ended || army.pack) return null;
  const known = game.user.isGM ? "name" : "alias";
  const fronts = facingsOf(field, force.id).map(({ front, enemy }) => ({
    id: enemy.army,
    enemy: forceOf(field, enemy.army)[known],
    state: frontState(field, front, known),
    chosen: enemy.army === force.givesWayTo,
  }));
  return { ...forceView(field, force), fronts, hasChoice: fronts.length > 1 };
}

/** The enemy picked for a trial, which is not worth storing. */
const rivals = new WeakMap<Army, string>();

const sections: Section<Army>[] = [
  {
    template: "mass/army",
    async view(army) {
      const soldier = await typicalSoldier(army);
      return {
        tokenName: tokenName(army),
        battle: battleView(army),
        soldier: soldier && { name: mayInspect(soldier) ? soldier.name : tokenName(soldier), img: soldier.img },
        rivals: armies()
          .filter(({ id }) => id !== army.id)
          .map(({ id, name }) => ({ id, name, chosen: id === rivals.get(army) })),
      };
    },
    inputs: {
      tokenName: (army, control) => nameTokens(army, String(readControl(control))),
      rival: (army, { value }) => rivals.set(army, value),
    },
    actions: {
      board: () => openBattleBoard(),
      dropSoldier: (army) => setSoldier(army, null),
      trial(army, button) {
        const rival = armyWithId(button.parentElement?.querySelector("select")?.value);
        return openTrial(army, rival, async ({ a, b }) => {
          await army.update({ system: { strength: a } });
          await rival.update({ system: { strength: b } });
        });
      },
    },
  },
];

export class ArmySheet extends SagaActorSheet(sections) {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 520, height: 700 } };

  protected override async _onDropActor(_event: DragEvent, soldier: Actor.Implementation): Promise<null> {
    await attempt(() => setSoldier(this.actor, soldier));
    return null;
  }
}
