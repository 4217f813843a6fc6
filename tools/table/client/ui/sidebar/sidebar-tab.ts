import type { Data } from "../../../common/loose.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";

export class AbstractSidebarTab extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName: string;

  static DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout?: AbstractSidebarTab;

  _initializeApplicationOptions(options: Data): Data {
    const initialized = super._initializeApplicationOptions(options);
    initialized.classes.push(`${this.tabName}-sidebar`);
    if (initialized.window.frame) initialized.classes = initialized.classes.filter((name: string) => name !== "tab");
    return { ...initialized, uniqueId: this.tabName };
  }

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get popout(): this | undefined {
    return this.#popout?.element ? (this.#popout as this) : undefined;
  }

  get active(): boolean {
    return this.isPopout || ui.sidebar.tabGroups.primary === this.tabName;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout(): Promise<AbstractSidebarTab> {
    this.#popout ??= new (this.constructor as typeof AbstractSidebarTab)({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true, resizable: true },
      position: { width: 300, height: 600, left: window.innerWidth - 680 },
    });
    return this.#popout.render({ force: true });
  }

  async render(options: boolean | Data = {}, rest: Data = {}): Promise<this> {
    await Promise.all([super.render(options, rest), this.popout?.render(options, rest)]);
    return this;
  }

  async _renderFrame(options: Data): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) return frame;
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    frame.classList.toggle("active", this.active);
    return frame;
  }

  async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  _onActivate(): void {}
}
