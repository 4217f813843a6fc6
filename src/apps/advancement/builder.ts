import { buildCharacter, dollarsToSpend, proposeCharacter } from "../../actions/advancement/build-character.ts";
import { loadCatalog, type WorldCatalog } from "../../queries/advancement/catalog.ts";
import { requireCharacter } from "../../actions/advancement/character.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import { maeonWind } from "../../data/actor/fighter.ts";
import { notify, t } from "../../foundry/text.ts";
import { suggestedPlan } from "../../rules/advancement/callings.ts";
import { requirePoints } from "../../rules/advancement/level-up.ts";
import { heaviestFreeKit, MAX_COUNT } from "../../rules/advancement/outfit.ts";
import { type Plan, type PlanReview, reviewPlan } from "../../rules/advancement/plan.ts";
import { accept } from "../../actions/advancement/proposals.ts";
import type { ProposalMessage } from "../../data/message/proposal.ts";
import { speciesTable } from "../../rules/advancement/species.ts";
import { spellsInReach, spellsWanted } from "../../rules/advancement/spellbook.ts";
import { DOLLARS_PER_GOLD_PIECE, goldPieces } from "../../rules/gear/money.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";
import { showSheet } from "../sheets/base/item-actions.ts";
import { type BuilderView, builderView, type Draft, STEPS } from "./builder-view.ts";
import { step } from "./choices.ts";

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
        this.#go(-1);
      },
      next() {
        this.#go(1);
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
        this.draft.outfit.goods.splice(Number(dataset.index), 1);
      },
      async propose() {
        await proposeCharacter(this.#plan, this.#actor, this.#proposal);
        notify("info", t("SAGA.Advancement.sent"));
        await this.finish();
      },
    }),
  };

  static override PARTS = solePart("advancement/builder");

  protected draft: Draft;
  readonly #actor: Character | null;
  readonly #catalog: WorldCatalog;
  readonly #proposal?: ProposalMessage;
  readonly #firstPlan: string;
  /** Whether the next render should put the cursor in the step's first control. */
  #entering = true;

  constructor(id: string, actor: Character | null, catalog: WorldCatalog, proposal?: ProposalMessage) {
    super({ id });
    this.#actor = actor;
    this.#catalog = catalog;
    this.#proposal = proposal;
    const plan = proposal?.system.plan ?? undefined;
    const { species = "", sex = "male", age = 20, longevityFrom, trainingDrugs } = plan ?? actor?.system.life ?? {};
    this.draft = {
      step: proposal ? "gear" : "who",
      name: plan?.name ?? actor?.name ?? "",
      species: (speciesTable.rows.find(({ name }) => name === species) ?? speciesTable.rows[0])?.name ?? species,
      sex,
      age,
      longevityFrom: longevityFrom ?? null,
      trainingDrugs: trainingDrugs ?? false,
      calling: "",
      ...this.#choicesOf(plan),
      gold: goldPieces(dollarsToSpend(actor)),
      wanted: "",
      player: (game.user.isGM && !actor && proposal?.author?.id) || "",
      allow: false,
    };
    // A proposal that names something no longer on offer is refused here, before there is a window to break.
    void this.#review;
    this.#firstPlan = JSON.stringify(this.#plan);
  }

  protected override hasUnsavedWork(): boolean {
    return JSON.stringify(this.#plan) !== this.#firstPlan;
  }

  #choicesOf(plan?: Plan): Pick<Draft, "allocation" | "training" | "picks" | "trained" | "learned" | "outfit"> {
    const spells = spellsWanted(plan?.spells ?? [], this.#catalog.spells);
    return {
      allocation: requirePoints("allocation", plan?.allocation),
      training: requirePoints("training", plan?.levels[0]?.training),
      picks: { ...plan?.levels[0]?.picks },
      trained: { ...this.#catalog.disciplines.map(({ key }) => plan?.alsoTrained?.includes(key) ?? false) },
      learned: { ...this.#catalog.spells.map((spell) => spells.includes(spell)) },
      outfit: { goods: [], ...structuredClone(plan?.outfit) },
    };
  }

  get #plan(): Plan {
    const {
      name,
      species,
      sex,
      age,
      longevityFrom,
      trainingDrugs,
      allocation,
      training,
      picks,
      trained,
      outfit,
      gold,
    } = this.draft;
    return {
      name,
      species,
      sex,
      age,
      longevityFrom,
      trainingDrugs,
      allocation,
      outfit,
      levels: [{ training, picks }],
      alsoTrained: this.#catalog.disciplines.filter((_, index) => trained[index]).map(({ key }) => key),
      spells: this.#catalog.spells.filter((_, index) => this.draft.learned[index]).map(({ identifier }) => identifier),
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
    const { name, species, sex, age, longevityFrom, trainingDrugs, purseDollars } = this.#plan;
    const brief = {
      name,
      species,
      sex,
      age,
      longevityFrom,
      trainingDrugs,
      purseDollars,
      calling: draft.calling,
      level: 1,
    };
    Object.assign(draft, this.#choicesOf(suggestedPlan(brief, this.#catalog)));
  }

  #forgetSpellsOutOfReach(): void {
    const { spells } = this.#catalog;
    const inReach = spellsInReach(this.#review.adventurer.held, spells);
    for (const [index, spell] of spells.entries()) this.draft.learned[index] &&= inReach.includes(spell);
  }

  protected override view(): BuilderView {
    return builderView(this.draft, this.#review, this.#catalog, this.#actor);
  }

  protected override async _onRender(...args: Parameters<SagaWindow<Draft>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.#entering)
      this.element.querySelector<HTMLElement>(".saga-builder-step :is(input, select, [data-action=freeKit])")?.focus();
    this.#entering = false;
  }

  protected override async confirm(): Promise<void> {
    const { allow, player } = this.draft;
    const options = { actor: this.#actor, allow, player, id: this.#proposal?.system.newId };
    await showSheet(await accept(this.#proposal, () => buildCharacter(this.#plan, options)));
  }
}

/** Without an actor, a player who may not create one builds on a blank character of their own, or else asks the GM. */
export async function openBuilder(actor?: Character | null, proposal?: ProposalMessage): Promise<void> {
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
