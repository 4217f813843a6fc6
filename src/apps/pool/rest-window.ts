import { restAndHeal } from "../../actions/pool/consciousness.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { t } from "../../foundry/text.ts";
import { poolFigure } from "../../rules/pool/figures.ts";
import { type Hurt, hurtAfterRest } from "../../rules/pool/harm.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

export class PoolRestWindow extends SagaWindow<{ days: number; expertCare: boolean }> {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 380 } };

  static override PARTS = solePart("pool/rest-window");

  protected override readonly followedHooks = ["updateActor", "saga.rulesChanged"] as const;
  protected override draft = { days: 1, expertCare: false };

  readonly #actor: PoolCharacter;

  constructor(actor: PoolCharacter) {
    super();
    this.#actor = actor;
  }

  override get title(): string {
    return t("SAGA.Pool.labelled", { label: t("SAGA.Pool.Rest.title"), what: this.#actor.name });
  }

  protected override view(): { ordinary: number; crippled: number; hurts: (Hurt & { after: Hurt })[] } {
    const { harm, body } = this.#actor.system;
    return {
      ordinary: poolFigure("daysPerPoint"),
      crippled: poolFigure("daysPerCrippledPoint"),
      hurts: harm.hurts.map((hurt) => ({ ...hurt, after: hurtAfterRest(hurt, body, this.draft) })),
    };
  }

  protected override confirm(): Promise<unknown> {
    return restAndHeal(this.#actor, this.draft);
  }
}
