import { attack } from "../../actions/attack/attack.ts";
import { type Bout, boutBetween, completeChoice, hasStruckThisRound } from "../../queries/attack/bout.ts";
import { type AttackPlan, planAttack, strikesUpAtRider } from "../../queries/attack/plan-attack.ts";
import { ammunitionFor } from "../../queries/attack/arms.ts";
import { isCharacter } from "../../data/actor/character.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { participantOf } from "../../data/message/participant.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { offersAdvice } from "../../settings/advice.ts";
import { numeral, signed, t } from "../../foundry/text.ts";
import { allowsTwoHands } from "../../rules/gear/gear.ts";
import type { AttackChoice, AttackMode } from "../../rules/attack/attack-choice.ts";
import { damageFormula, POWER_FACTORS, TARGET_CLASSES } from "../../rules/attack/damage.ts";
import {
  GAITS,
  missileAdjustment,
  missileRange,
  MOTIONS,
  RATE_MULTIPLES,
  TARGET_SIZES_M,
} from "../../rules/attack/missiles.ts";
import { MELEE_CIRCUMSTANCES, meleeAdjustment } from "../../rules/attack/to-hit.ts";
import { type Aim, AIMS } from "../../rules/odds/advice.ts";
import { Refusal } from "../../rules/refusal.ts";
import { options } from "../base/options.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { adviceFor, choiceFor, MAX_FORMIDABILITY, type Mix, mixView, oddsView } from "../odds/attack-odds-view.ts";
import { type Guess, guessAbout, quarryOf } from "../odds/quarry.ts";
import { handsNotes } from "./hands-notes.ts";

export interface AttackRequest {
  target?: TokenDocument.Implementation;
  slot?: number;
}

export interface AttackDraft {
  choice: AttackChoice;
  demand: string;
  overrule: boolean;
  guess: Guess;
  aim: Aim;
}

/** An attacker's aim seldom changes from one blow to the next. */
let lastAim: Aim = "damage";

/** Whether anything under "More adjustments" is in force, as it may be from the last attack. */
function isAdjusted({ adjustment, power, circumstances, pulled, targetClass }: AttackChoice): boolean {
  return (
    adjustment !== 0 || power !== null || targetClass !== null || pulled || Object.values(circumstances).some(Boolean)
  );
}

/** The trade of accuracy for formidability or power, with the roll needed and the odds kept live. */
export class AttackWindow extends SagaWindow<AttackDraft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-attack-window"],
    position: { width: 720 },
    actions: actions<AttackWindow>({
      formidability({ dataset }) {
        const { choice } = this.draft;
        choice.formidability = Math.min(MAX_FORMIDABILITY, Math.max(1, choice.formidability + Number(dataset.step)));
      },
      adopt({ dataset }) {
        const mix = this.#advice[Number(dataset.rank)];
        if (mix) Object.assign(this.draft.choice, choiceFor(mix));
      },
    }),
  };

  static override PARTS = solePart("attack/window");

  protected draft: AttackDraft;
  protected override readonly followedHooks: readonly Hooks.HookName[] = [
    "updateActor",
    "updateItem",
    "updateToken",
    "deleteToken",
    "updateCombatant",
    "updateCombat",
    "createChatMessage",
    "saga.rulesChanged",
  ];
  /** As it was when the window opened, since a token that is then hidden may be renamed in secret. */
  readonly #targetName: string;
  #advice: Mix[] = [];

  constructor(
    private readonly attacker: Fighter,
    choice: AttackChoice,
    private readonly request: AttackRequest & { target: TokenDocument.Implementation },
  ) {
    super();
    this.#targetName = request.target.name;
    this.draft = { choice, demand: "", overrule: false, guess: guessAbout(request.target), aim: lastAim };
  }

  override get title(): string {
    return t("SAGA.Attack.title", { attacker: participantOf(this.attacker).name, target: this.#targetName });
  }

  /** Each weapon and mode has its own remembered choices. */
  protected override edited(path: string): void {
    const { itemId, mode } = this.draft.choice;
    lastAim = this.draft.aim;
    if (path !== "choice.itemId" && path !== "choice.mode") return;
    try {
      const bout = boutBetween(this.attacker, this.request.target);
      this.draft.choice = completeChoice(bout, path === "choice.mode" ? { itemId, mode } : { itemId }).choice;
    } catch (error) {
      // The view meets the same refusal, and shows it.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  protected override async view(): Promise<object> {
    const { choice } = this.draft;
    let [bout, plan, refusal]: [Bout?, AttackPlan?, string?] = [];
    try {
      bout = boutBetween(this.attacker, this.request.target);
      plan = planAttack(bout, choice);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    }
    return {
      ...this.armsView(),
      ...(choice.mode === "missile" ? this.shotView() : this.blowView(bout)),
      classes: options(TARGET_CLASSES, choice.targetClass, (name) => t(`SAGA.TargetClass.${name}`)),
      plan: plan && this.planView(plan),
      ...(plan && (await this.chancesView(plan))),
      adjusted: isAdjusted(choice),
      refusal,
      isGM: game.user.isGM,
    };
  }

  protected override confirm(): Promise<unknown> {
    const { choice, demand, overrule } = this.draft;
    return attack(this.attacker, { ...choice, demand, overrule, ...this.request });
  }

  private get weapon(): Item.OfType<"weapon"> | undefined {
    return this.attacker.itemTypes.weapon.find(({ id }) => id === this.draft.choice.itemId);
  }

  private armsView(): object {
    const { attacker, weapon } = this;
    const { itemId, mode } = this.draft.choice;
    const spell = attacker.itemTypes.spell.find(({ id }) => id === itemId);
    if (spell) return { spell: spell.name };
    const shoots = isCharacter(attacker)
      ? (weapon?.system.extentM ?? null) !== null
      : attacker.system.missile.extentM !== null;
    const modes: AttackMode[] = weapon?.system.kind === "launcher" ? [] : ["melee", "surprise"];
    const weapons = attacker.itemTypes.weapon.filter(({ id, system }) => system.quantity > 0 || id === itemId);
    return {
      modes: options(shoots ? [...modes, "missile"] : modes, mode, (name) => t(`SAGA.Attack.${name}`)),
      weapons: isCharacter(attacker) && [
        ...weapons.map(({ id, name }) => ({ value: id, label: name, chosen: id === itemId })),
        { value: "", label: t("SAGA.Part.bareHands"), chosen: !itemId },
      ],
    };
  }

  private blowView(bout?: Bout): object {
    const { attacker, weapon } = this;
    const { powerFactor, circumstances, grip } = this.draft.choice;
    const held = grip ?? (weapon?.system.slot === "both" ? "both" : "main");
    return {
      blow: true,
      maxFormidability: MAX_FORMIDABILITY,
      factors: options(POWER_FACTORS, powerFactor, (factor) => t(`SAGA.Attack.factor${1 / factor}`)),
      grips:
        weapon && allowsTwoHands(weapon.system) && options(["main", "both"], held, (name) => t(`SAGA.Attack.${name}`)),
      canCharge: isCharacter(attacker) && attacker.system.mount.riding && weapon !== undefined,
      atRider: bout && strikesUpAtRider(bout),
      circumstances: MELEE_CIRCUMSTANCES.map((name) => ({
        name,
        by: signed(meleeAdjustment(name)),
        chosen: circumstances[name],
      })),
    };
  }

  private shotView(): object {
    const { attacker, weapon } = this;
    const { ammunitionId, targetSizeM, widthsPerSecond, rateMultiple, gait } = this.draft.choice;
    const stacks = weapon?.system.kind === "launcher" ? ammunitionFor(attacker, weapon) : [];
    const motions = Object.entries(MOTIONS).map(([name, value]) => ({
      value,
      label: t(`SAGA.Attack.${name}`),
      chosen: value === widthsPerSecond,
    }));
    return {
      stacks: stacks.map(({ id, name, system: { quantity, bonus } }) => ({
        value: id,
        label: t(bonus ? "SAGA.Attack.stackWithBonus" : "SAGA.Attack.stack", { name, quantity, bonus: signed(bonus) }),
        chosen: id === ammunitionId,
      })),
      sizes: options(TARGET_SIZES_M, targetSizeM, (metres) => t(`SAGA.Attack.size${Math.round(metres * 100)}`)),
      motions,
      rates: options(RATE_MULTIPLES, rateMultiple, (times) => `×${times}`),
      gaits:
        attacker.system.mount.riding &&
        options(GAITS, gait, (name) => `${t(`SAGA.Part.${name}`)} (${signed(missileAdjustment(name))})`),
    };
  }

  private async chancesView(plan: AttackPlan): Promise<object> {
    const { guess, aim } = this.draft;
    const quarry = quarryOf(plan, guess);
    const advised = offersAdvice() && plan.choice.mode !== "missile";
    this.#advice = advised ? adviceFor(plan, quarry, aim) : [];
    return {
      advice: advised && {
        aims: options(AIMS, aim, (name) => t(`SAGA.Odds.aim.${name}`)),
        mixes: this.#advice.map((mix) => mixView(mix, plan)),
      },
      guessing: plan.power !== null && !mayInspect(plan.bout.defender),
      odds: await oddsView(plan, quarry),
    };
  }

  private planView(plan: AttackPlan): object {
    const { toHit, power, fullPower, rangeM, roundsFought, arms, bout, choice, obstacles } = plan;
    const extents = arms.missile && rangeM !== null ? rangeM / arms.missile.extentM : 0;
    const weakened = arms.power && fullPower !== null && extents > missileRange("fullPowerExtents");
    const notes = [
      ...handsNotes(plan),
      hasStruckThisRound(bout) && choice.rateMultiple === 1 && t("SAGA.Attack.struckAlready"),
      bout.undefended && choice.mode === "surprise" && t("SAGA.Attack.undefended"),
      weakened && t("SAGA.Attack.weakened", { full: arms.power?.total ?? 0, power: fullPower }),
      arms.missile && this.attacker.system.mount.riding && t("SAGA.Attack.ridingFeat"),
    ];
    return {
      ...toHit,
      power,
      fullPower,
      formula: power === null ? null : damageFormula(power),
      powerParts: arms.power?.parts,
      range: rangeM === null ? "" : numeral(rangeM),
      roundsFought,
      obstacles: obstacles.map(({ message }) => message),
      notes: notes.filter(Boolean),
    };
  }
}
