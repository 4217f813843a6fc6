import type { Data } from "../../../common/loose.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import { Hooks } from "../../hooks.ts";

export class Sidebar extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  static PARTS = { tabs: { template: "templates/sidebar/sidebar.hbs", root: true } };

  static TABS: Data = {
    primary: {
      initial: "chat",
      tabs: [
        { id: "chat", label: "Chat", icon: "fa-comments" },
        { id: "combat", label: "Combat", icon: "fa-hand-fist" },
        { id: "scenes", label: "Scenes", icon: "fa-map" },
        { id: "actors", label: "Actors", icon: "fa-user" },
        { id: "items", label: "Items", icon: "fa-suitcase" },
        { id: "journal", label: "Journal", icon: "fa-book-open" },
        { id: "macros", label: "Macros", icon: "fa-code" },
        { id: "compendium", label: "Packs", icon: "fa-book-atlas" },
        { id: "settings", label: "Settings", icon: "fa-gears" },
      ],
    },
  };

  /** The table's sidebar never collapses. */
  expand(): void {}

  changeTab(tab: string, group: string, options?: Data): void {
    super.changeTab(tab, group, options);
    ui[tab]._onActivate();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  async _onFirstRender(): Promise<void> {
    this.element.querySelector("#sidebar-tabs")!.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const tab = (event.target as Element).closest<HTMLElement>("[data-tab]")?.dataset.tab;
      if (tab) ui[tab].renderPopout();
    });
    await Promise.all(Object.keys(this._prepareTabs("primary")).map((tab) => ui[tab].render({ force: true })));
  }
}
