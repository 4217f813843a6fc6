/* global tab */
import { join } from "../../support/fight.js";

/** Runs in each tab, before the system loads. */
function installTab() {
  // The log is not drawn at start-up, nor are tokens ever.
  const starting = setInterval(() => {
    if (!globalThis.ui) return;
    clearInterval(starting);
    CONFIG.ui.chat.prototype.renderBatch = CONFIG.Token.objectClass.prototype.refresh = async () => {};
  });

  globalThis.tab = {
    /** Resolves to what an action does, or to undefined if it is refused. */
    async attempt(action) {
      try {
        return await action(game.system.api.actions);
      } catch (error) {
        if (error.name !== "Refusal") throw error;
      }
    },

    /** Until the next call, every die shows what a d20 that shows `roll` stands for. */
    loadDice(roll) {
      CONFIG.Dice.randomUniform = () => 1 - (roll - 0.5) / 20;
    },

    /** The time by which the system dates wounds. */
    now: () => game.time.worldTime + (game.settings.get("saga", "clock").setBack ?? 0),

    /** Does what a button on an actor's sheet does, without the cost of drawing the sheet. */
    press(actor, action, dataset) {
      const button = document.createElement("button");
      Object.assign(button.dataset, dataset);
      const sheet = {
        document: actor,
        isEditable: actor.isOwner,
        element: document.createElement("form"),
        render() {},
      };
      return actor.sheet.options.actions[action].call(sheet, null, button);
    },

    drawCards: () =>
      Promise.all(game.messages.map((card) => CONFIG.ui.chat.prototype.updateMessage.call(ui.chat, card))),

    /** Nothing is laid out or painted. Only a tab whose cards will be read draws them, and its tracker, at all. */
    watch(isWatched) {
      document.documentElement.hidden = true;
      ui.sidebar.expand();
      ui.sidebar.changeTab("chat", "primary");
      for (const [panel, method] of [
        [ui.chat, "postOne"],
        [ui.chat, "updateMessage"],
        [ui.combat, "render"],
      ]) {
        if (isWatched) delete panel[method];
        else panel[method] = async () => {};
      }
      return isWatched && this.drawCards();
    },
  };
}

/** The tabs of a model-based test, each `{ user, page, link }`. In each, `tab` and the game's `moves` are globals. */
export class Seats {
  all = [];
  #installMoves;

  constructor(table, installMoves) {
    this.table = table;
    this.#installMoves = installMoves;
  }

  async add(user) {
    const [page] = await join(this.table, user);
    for (const install of [installTab, this.#installMoves]) {
      await page.addInitScript(install);
      await page.evaluate(install);
    }
    const seat = { user, page, isWatched: false };
    this.all.push(seat);
    return this.#sit(seat);
  }

  async remove(seat) {
    this.all.splice(this.all.indexOf(seat), 1);
    await this.table.leave(seat.page);
  }

  async reload(seat) {
    await this.table.reload(seat.page);
    await this.#sit(seat);
  }

  async #sit(seat) {
    seat.link = await this.table.link(seat.page);
    await seat.page.evaluate((isWatched) => tab.watch(isWatched), seat.isWatched);
    return seat;
  }

  /** Makes one tab the one that draws, or none. */
  async watch(watched) {
    for (const seat of this.all.filter((one) => one.isWatched !== (one === watched))) {
      seat.isWatched = seat === watched;
      await this.#sit(seat);
    }
  }

  of(user) {
    return this.all.find((seat) => seat.user === user);
  }

  inEach(work, argument) {
    return Promise.all(this.all.map(({ page }) => page.evaluate(work, argument)));
  }
}
