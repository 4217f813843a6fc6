import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";
import { verdictOn } from "../../actions/self-check/report.ts";
import { type Progress, selfCheck } from "../../actions/self-check/run.ts";

class SelfCheckWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 640, top: 40 },
    window: { title: "SAGA.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    actions: actions<SelfCheckWindow>({
      async run() {
        this.#outcome = null;
        this.#outcome = await selfCheck((progress) => {
          this.#progress = progress;
          void this.render();
        }).finally(() => (this.#progress = null));
        // The report must not be lost with a window that was closed meanwhile.
        await this.render({ force: true });
      },
      select() {
        const report = this.element.querySelector("textarea");
        report?.focus();
        report?.select();
      },
    }),
  };

  static override PARTS = solePart("self-check/window");

  protected override draft = {};
  #progress: Progress | null = null;
  #outcome: Awaited<ReturnType<typeof selfCheck>> | null = null;

  protected override view(): { progress: Progress | null; report?: string; verdict?: string; failures?: string } {
    const { results, report } = this.#outcome ?? {};
    const failures = results?.filter(({ failure }) => failure !== null).map(({ name }) => name);
    return { progress: this.#progress, report, verdict: results && verdictOn(results), failures: failures?.join("; ") };
  }
}

export async function openSelfCheck(): Promise<void> {
  await soleWindow("saga-self-check", (id) => new SelfCheckWindow({ id })).render({ force: true });
}
