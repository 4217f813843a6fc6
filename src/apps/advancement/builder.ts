import { buildCharacter, dollarsToSpend, proposeCharacter } from "../../actions/advancement/build-character.ts";
import { loadCatalog, type WorldCatalog } from "../../queries/advancement/catalog.ts";
import { requireCharacter, worded } from "../../actions/advancement/character.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import { maeonWind } from "../../data/actor/fighter.ts";
import { notify, signed, t } from "../../foundry/text.ts";
import { type CallingName, suggestedPlan } from "../../rules/advancement/callings.ts";
import { requirePoints } from "../../rules/advancement/level-up.ts";
import { heaviestFreeKit, MAX_COUNT, type Outfit } from "../../rules/advancement/outfit.ts";
import { type Plan, type PlanReview, reviewPlan } from "../../rules/advancement/plan.ts";
import { totalOf } from "../../rules/advancement/scores.ts";
import { speciesNamed, speciesTable } from "../../rules/advancement/species.ts";
import { spellsInReach } from "../../rules/advancement/spellbook.ts";
import { aptitudeOf, baseScores, buildingFigure, trainingPoints } from "../../rules/advancement/training.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { DOLLARS_PER_GOLD_PIECE, goldPieces } from "../../rules/gear/money.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";
import { showSheet } from "../sheets/base/item-actions.ts";
import { gearView } from "./builder-gear.ts";
import { callingOptions, levelsText, numbersView, objectionsAt, picksView, step, whoView } from "./choices.ts";

const STEPS = ["who", "attributes", "disciplines", "gear"] as const;
type Step = (typeof STEPS)[number];

/** The step in which each kind of objection is put right. */
const STEP_OF: Record<string, Step> = {
  age: "who",
  allocation: "attributes",
  training: "attributes",
  picks: "disciplines",
  spells: "disciplines",
  outfit: "gear",
};

const stepOf = (at: string): Step | undefined => STEP_OF[at.split(".")[0] ?? ""];

interface Draft
  extends
    Omit<Plan, "levels" | "alsoTrained" | "spells" | "purseDollars">,
    Required<Pick<Plan["levels"][number], "training" | "picks">> {
  step: Step;
  calling: CallingName | "";
  /** By place in the catalog, since a key or a name may hold a dot. */
  trained: Record<number, boolean>;
  learned: Record<number, boolean>;
  outfit: Outfit & Required<Pick<Outfit, "goods">>;
  gold: number;
  wanted: string;
  player: string;
  allow: boolean;
}

interface Proposal {
  plan: Plan;
  id: string | null;
  player: string | null;
}

class Builder extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-builder"],
    window: { title: "SAGA.Builder.title", icon: "fa-solid fa-user-plus" },
    position: { width: 860, height: 590 },
    actions: actions<Builder>({
      step(button) {
        step(this.draft, button);
        this.draft.calling = "";
      },
      async finish() {
        await this.confirm();
        await this.finish();
      },
      back() {
        return this.#go(-1);
      },
      next() {
        return this.#go(1);
      },
      freeKit() {
        const { outfit, purseDollars } = this.#plan;
        Object.assign(
          this.draft.outfit,
          heaviestFreeKit(outfit ?? {}, this.#catalog.wares, this.#review.scores.str, purseDollars),
        );
      },
      addGood() {
        const { wanted: ware, outfit } = this.draft;
        const held = outfit.goods.find((good) => good.ware === ware);
        if (held) held.count = Math.min(MAX_COUNT, held.count + 1);
        else if (ware) outfit.goods.push({ ware, count: 1 });
      },
      removeGood({ dataset }) {
        return this.draft.outfit.goods.splice(Number(dataset.index), 1);
      },
      async propose() {
        await proposeCharacter(this.#plan, this.#actor);
        notify("info", t("SAGA.Advancement.sent"));
        await this.finish();
      },
    }),
  };

  static override PARTS = solePart("advancement/builder");

  protected draft: Draft;
  readonly #actor: Character | null;
  readonly #catalog: WorldCatalog;
  readonly #newId: string | null;
  /** Whether the next render should put the cursor in the step's first control. */
  #entering = true;

  constructor(id: string, actor: Character | null, catalog: WorldCatalog, proposal?: Proposal) {
    super({ id });
    this.#actor = actor;
    this.#catalog = catalog;
    this.#newId = actor ? null : (proposal?.id ?? null);
    const {
      species = "",
      sex = "male",
      age = 20,
      longevityFrom,
      elfroids,
    } = proposal?.plan ?? actor?.system.life ?? {};
    this.draft = {
      step: proposal ? "gear" : "who",
      name: proposal?.plan.name ?? actor?.name ?? "",
      species: (speciesTable.rows.find(({ name }) => name === species) ?? speciesTable.rows[0])?.name ?? species,
      sex,
      age,
      longevityFrom: longevityFrom ?? null,
      elfroids: elfroids ?? false,
      calling: "",
      ...this.#choicesOf(proposal?.plan),
      gold: goldPieces(dollarsToSpend(actor)),
      wanted: "",
      player: proposal?.player ?? "",
      allow: false,
    };
    // A proposal that names something no longer on offer is refused here, before there is a window to break.
    void this.#review;
  }

  #choicesOf(plan?: Plan): Pick<Draft, "allocation" | "training" | "picks" | "trained" | "learned" | "outfit"> {
    return {
      allocation: requirePoints("allocation", plan?.allocation),
      training: requirePoints("training", plan?.levels[0]?.training),
      picks: { ...plan?.levels[0]?.picks },
      trained: { ...this.#catalog.disciplines.map(({ key }) => plan?.alsoTrained?.includes(key) ?? false) },
      learned: { ...this.#catalog.spells.map(({ name }) => plan?.spells?.includes(name) ?? false) },
      outfit: { goods: [], ...structuredClone(plan?.outfit) },
    };
  }

  get #plan(): Plan {
    const { name, species, sex, age, longevityFrom, elfroids, allocation, training, picks, trained, outfit, gold } =
      this.draft;
    return {
      ...{ name, species, sex, age, longevityFrom, elfroids, allocation, outfit },
      levels: [{ training, picks }],
      alsoTrained: this.#catalog.disciplines.filter((_, index) => trained[index]).map(({ key }) => key),
      spells: this.#catalog.spells.filter((_, index) => this.draft.learned[index]).map(({ name }) => name),
      purseDollars: game.user.isGM ? toCents(gold * DOLLARS_PER_GOLD_PIECE) : dollarsToSpend(this.#actor),
    };
  }

  get #review(): PlanReview {
    return reviewPlan(this.#plan, this.#catalog, maeonWind());
  }

  #go(by: number): void {
    this.draft.step = STEPS[STEPS.indexOf(this.draft.step) + by] ?? this.draft.step;
    this.#entering = true;
  }

  protected override edited(path: string): void {
    const { draft } = this;
    if (path === "outfit.main" || (path === "outfit.off" && draft.outfit.off)) draft.outfit.twoHanded = false;
    if (path === "outfit.twoHanded" && draft.outfit.twoHanded) draft.outfit.off = "";
    if (path === "step" || path === "name" || path === "player" || path === "allow") return;
    if (/^(picks|trained)\./.test(path)) this.#forgetSpellsOutOfReach();
    // A calling follows the first step until the player changes something that it chose.
    if (path !== "calling" && draft.step !== "who") draft.calling = "";
    if (!draft.calling) return;
    const { name, species, sex, age, longevityFrom, elfroids, purseDollars } = this.#plan;
    const brief = { name, species, sex, age, longevityFrom, elfroids, purseDollars, calling: draft.calling, level: 1 };
    Object.assign(draft, this.#choicesOf(suggestedPlan(brief, this.#catalog)));
  }

  #forgetSpellsOutOfReach(): void {
    const { spells } = this.#catalog;
    const inReach = spellsInReach(this.#review.adventurer.held, spells);
    for (const [index, spell] of spells.entries()) this.draft.learned[index] &&= inReach.includes(spell);
  }

  #attributesView({ scores, allocation, objections, adventurer: { life, training } }: PlanReview): object {
    const shifts = baseScores(life, requirePoints("none", {}));
    const points = trainingPoints(life, 1);
    return {
      rows: ATTRIBUTES.map((name) => ({
        name,
        label: t(`SAGA.Attribute.${name}`),
        allocation: allocation[name],
        training: training[name],
        shift: shifts[name] ? signed(shifts[name]) : "–",
        score: scores[name],
      })),
      // Points that are merely unspent show in the counters.
      objections: objections.filter(({ at, key }) => stepOf(at) === "attributes" && !key.endsWith("Left")).map(worded),
      base: { left: buildingFigure("basePoints") - totalOf(allocation), of: buildingFigure("basePoints") },
      training: { left: points.total - totalOf(training), of: points.total, parts: points.parts },
      limits: { min: buildingFigure("leastBase"), max: buildingFigure("mostBase"), cap: aptitudeOf(life).cap },
    };
  }

  protected override view(): object {
    const { draft } = this;
    const { disciplines, spells, wares, skillName } = this.#catalog;
    const review = this.#review;
    const { objections, adventurer, scores, stance } = review;
    const { isGM } = game.user;
    const mayCreate = this.#actor !== null || game.user.can("ACTOR_CREATE");
    const shifts = baseScores(draft, requirePoints("none", {}));
    const isOpen = (name: Step): boolean =>
      (name === "who" && !draft.name.trim()) ||
      (name === "gear" && !review.bought.length) ||
      objections.some(({ at }) => stepOf(at) === name);
    return {
      isGM,
      steps: STEPS.map((name, index) => ({
        name,
        number: index + 1,
        chosen: name === draft.step,
        done: !isOpen(name),
      })),
      who: draft.step === "who" && {
        ...whoView(draft),
        objections: objectionsAt(objections, "age"),
        summary: t("SAGA.Builder.speciesSummary", {
          shifts: ATTRIBUTES.map((name) => `${name.toUpperCase()} ${signed(shifts[name])}`).join(", "),
          points: trainingPoints(draft, 1).total,
          cap: aptitudeOf(draft).cap,
          lifespan: speciesNamed(draft.species).lifespan,
        }),
        callings: callingOptions(draft.calling),
        players: game.users
          .filter((user) => isGM && !user.isGM)
          .map(({ id, name }) => ({ value: id, label: name, selected: id === draft.player })),
        replaces: this.#actor && !this.#actor.system.isBlank,
        needsGM: !mayCreate,
      },
      attributes: draft.step === "attributes" && this.#attributesView(review),
      disciplines: draft.step === "disciplines" && {
        picks: picksView(
          "picks",
          draft.picks,
          disciplines.map((one) => ({ ...one, level: 0 })),
          objections,
          skillName,
        ),
        others: disciplines.map(({ key, name }, index) => {
          const isPicked = Object.values(draft.picks).includes(key);
          return { index, name, isPicked, isTrained: isPicked || draft.trained[index] };
        }),
        spells: spellsInReach(adventurer.held, spells).map((spell) => ({
          ...spell,
          index: spells.indexOf(spell),
          isLearned: review.spells.includes(spell),
        })),
        spellObjections: objectionsAt(objections, "spells"),
        hours: adventurer.held
          .reduce((total, { trainingHours }) => total + trainingHours, 0)
          .toLocaleString(game.i18n.lang),
      },
      gear: draft.step === "gear" && gearView(draft.outfit, wares, review, draft.wanted),
      scores: ATTRIBUTES.map((name) => ({ name, short: name.toUpperCase(), score: scores[name] })),
      numbers: numbersView(stance, review.hp, review.dp),
      accuracyParts: stance.accuracy.parts,
      levels: levelsText(adventurer.held),
      goldLeft: goldPieces(review.dollarsLeft),
      inDebt: review.dollarsLeft < 0,
      objections: objections.filter(({ at }) => !at.startsWith("outfit.")).map(worded),
      illegal: objections.length > 0,
      mustAsk: !isGM && (!mayCreate || objections.length > 0),
      mayCreate,
      mayFinishEarly: mayCreate && draft.step !== "gear" && !STEPS.some(isOpen),
    };
  }

  protected override async _onRender(...args: Parameters<SagaWindow<Draft>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.#entering)
      this.element.querySelector<HTMLElement>(".saga-builder-step :is(input, select, [data-action=freeKit])")?.focus();
    this.#entering = false;
  }

  protected override async confirm(): Promise<void> {
    const { allow, player } = this.draft;
    await showSheet(await buildCharacter(this.#plan, { actor: this.#actor, allow, player, id: this.#newId }));
  }
}

/** Without an actor, a player who may not create one builds on a blank character of their own, or else asks the GM. */
export async function openBuilder(actor?: Character | null, proposal?: Proposal): Promise<void> {
  const isBlank = ({ isOwner, system, items }: Character): boolean => isOwner && system.isBlank && !items.size;
  const own: Actor.Implementation[] = proposal || game.user.can("ACTOR_CREATE") ? [] : game.actors.contents;
  const target = actor ?? own.filter(isCharacter).find(isBlank) ?? null;
  if (target && requireCharacter(target).system.advances.length)
    throw new Refusal("SAGA.Refusal.built", { name: target.name });
  const catalog = await loadCatalog();
  await soleWindow(
    `saga-builder-${proposal?.id ?? target?.uuid ?? "new"}`,
    (id) => new Builder(id, target, catalog, proposal),
  ).render({ force: true });
}
