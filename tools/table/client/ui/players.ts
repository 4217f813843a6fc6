import type { Data, Loose } from "../../common/loose.ts";
import { ApplicationV2 } from "../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-application.ts";
import { Hooks } from "../hooks.ts";

export class Players extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = { id: "players", tag: "aside", window: { frame: false, positioned: false } };

  static PARTS = { players: { template: "templates/ui/players.hbs", root: true } };

  async _prepareContext(): Promise<Data> {
    const present: Loose[] = game.users.filter((user: Loose) => user.active);
    return {
      users: present.map((user) => ({ name: user.name, color: String(user.color), isSelf: user === game.user })),
    };
  }

  async _onFirstRender(): Promise<void> {
    Hooks.on("userConnected", () => this.render());
  }
}
