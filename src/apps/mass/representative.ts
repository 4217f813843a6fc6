import { type Sample, scaleUpFights } from "../../actions/mass/battle.ts";
import { simulate } from "../../actions/odds/simulate.ts";
import { armies, armyWithId, requireSoldier } from "../../queries/mass/armies.ts";
import { currentBattle, soldiersNow, soldiersText } from "../../queries/mass/battle.ts";
import type { Recruit } from "../../queries/odds/recruit.ts";
import { scaledLosses } from "../../rules/mass/casualties.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Camp, CAMPS } from "../../rules/odds/simulation/encounter.ts";
import { MAX_SEED } from "../../rules/odds/simulation/seeded-dice.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

interface Entrant {
  army: string;
  perBout: number;
  fallen: number;
  soldiers: number | null;
}

type Draft = Record<Camp, Entrant> & { bouts: number };

interface RepresentativeView {
  sides: (Entrant & { camp: Camp; left: number; played: number; losses: string; scale: number })[];
  choices: { id: string | null; name: string }[];
  enough: boolean;
  battleOver: boolean;
}

function firstDraft(): Draft {
  const [front] = currentBattle().field.fronts;
  const ids = front?.wings.map(({ army }) => army) ?? armies().map(({ id }) => id);
  const side = (place: number): Entrant => ({ army: ids[place] ?? "", perBout: 1, fallen: 0, soldiers: null });
  return { party: side(0), foes: side(1), bouts: 10 };
}

/** The representative method. The bouts are played at the table and typed in, or played by the simulator. */
export class RepresentativeWindow extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "SAGA.Representative.title" },
    position: { width: 640 },
    actions: actions<RepresentativeWindow>({
      simulate() {
        return this.#simulate();
      },
    }),
  };

  static override PARTS = solePart("mass/representative");

  protected draft = firstDraft();
  protected override readonly followedHooks = ["saga.battleChanged", "updateActor", "deleteActor"] as const;

  protected override view(): RepresentativeView {
    const choices = armies();
    const sides = CAMPS.map((camp) => {
      const side = this.draft[camp];
      const army = choices.find(({ id }) => id === side.army) ?? choices[0];
      side.army = army?.id ?? "";
      const [left, played] = [army ? soldiersNow(army) : 0, side.perBout * this.draft.bouts];
      const soldiers = side.soldiers ?? left;
      const losses =
        side.fallen <= played ? soldiersText(scaledLosses({ soldiers, played, fallen: side.fallen })) : "?";
      return { ...side, camp, left, played, losses, scale: soldiers / played };
    });
    return {
      sides,
      choices: choices.map(({ id, name }) => ({ id, name })),
      enough: choices.length > 1,
      battleOver: currentBattle().field.ended,
    };
  }

  protected override async confirm(): Promise<void> {
    const { party, foes, bouts } = this.draft;
    if (party.army === foes.army) throw new Refusal("SAGA.Battle.Refusal.twoArmies");
    const sample = ({ army, perBout, fallen, soldiers }: Entrant): Sample => ({
      army: armyWithId(army),
      played: perBout * bouts,
      fallen,
      soldiers,
    });
    await scaleUpFights([party, foes].map(sample));
  }

  async #simulate(): Promise<void> {
    const { party, foes, bouts } = structuredClone(this.draft);
    const troop = async ({ army, perBout }: Entrant): Promise<Recruit[]> => [
      { actor: await requireSoldier(armyWithId(army)), count: perBout },
    ];
    const seed = Math.floor(Math.random() * MAX_SEED);
    const report = await simulate({
      party: await troop(party),
      foes: await troop(foes),
      unhurt: true,
      trials: bouts,
      seed,
    });
    if (!report) return;
    this.draft.party.fallen = Math.round(report.losses.party.down.mean * party.perBout * bouts);
    this.draft.foes.fallen = Math.round(report.losses.foes.down.mean * foes.perBout * bouts);
  }
}
