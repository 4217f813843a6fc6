import { restAndHeal } from "../../actions/pool/harm.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { t } from "../../foundry/text.ts";
import { poolFigure } from "../../rules/pool/figures.ts";
import { damageAfterRest } from "../../rules/pool/harm.ts";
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
    return `${t("SAGA.Pool.Rest.title")}: ${this.#actor.name}`;
  }

  protected override view(): object {
    const { hurts, body } = this.#actor.system;
    return {
      ordinary: poolFigure("daysPerPoint"),
      crippled: poolFigure("daysPerCrippledPoint"),
      hurts: hurts.map(({ area, damage }) => ({ area, damage, after: damageAfterRest(damage, body, this.draft) })),
    };
  }

  protected override confirm(): Promise<unknown> {
    return restAndHeal(this.#actor, this.draft);
  }
}
