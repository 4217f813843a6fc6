import { t } from "../../foundry/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

export interface Question {
  title: string;
  /** The text of the button. */
  verb: string;
  /** Left out if the other side is settled. */
  choices?: { actor: Actor.Implementation; name: string }[];
  amount: { initial: number; max: number; isMoney?: boolean };
  /** What an amount comes to. */
  note?(amount: number): string;
  act(amount: number, actor?: Actor.Implementation): Promise<unknown>;
}

/** Asks how many or how much, and for whom. */
export class HandOverWindow extends SagaWindow<{ amount: number; to: string }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-hand-holding" },
    position: { width: 360 },
  };

  static override PARTS = solePart("trade/hand-over");

  static async ask(question: Question): Promise<void> {
    if (question.choices?.length === 0) throw new Refusal("SAGA.Trade.nobodyThere");
    await new HandOverWindow(question).render({ force: true });
  }

  protected draft;
  readonly #question: Question;

  constructor(question: Question) {
    super({});
    this.#question = question;
    this.draft = { amount: question.amount.initial, to: question.choices?.[0]?.actor.uuid ?? "" };
  }

  override get title(): string {
    return this.#question.title;
  }

  protected override view(): Record<string, unknown> {
    const { verb, choices, amount, note } = this.#question;
    return {
      verb,
      ...amount,
      label: t(amount.isMoney ? "SAGA.Trade.howMuch" : "SAGA.Trade.howMany"),
      isFixed: !amount.isMoney && amount.max === 1,
      choices: choices?.map(({ actor: { uuid }, name }) => ({ uuid, name })),
      note: note?.(this.draft.amount),
    };
  }

  protected override confirm(): Promise<unknown> {
    const chosen = this.#question.choices?.find(({ actor }) => actor.uuid === this.draft.to);
    return this.#question.act(this.draft.amount, chosen?.actor);
  }
}
