import type { Data } from "../../common/loose.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";

const LIFETIME_MS = 5000;

export class Notifications {
  element = Object.assign(document.createElement("ol"), { id: "notifications", ariaLive: "polite" });
  #lastId = 0;

  // As in Foundry, the message is markup: only the values given as `format` are escaped.
  notify(message: string | Error, type = "info", options: Data = {}): Data {
    const { localize = false, escape = true, permanent = false, console: logs = true, format } = options;
    let text = message instanceof Error ? message.message : String(message);
    if (format) {
      const safe = Object.entries(format).map(([key, value]) => [key, foundry.utils.escapeHTML(String(value))]);
      text = game.i18n.format(text, escape ? Object.fromEntries(safe) : format);
    } else if (localize) text = game.i18n.localize(text);
    if (logs && message instanceof Error) console.error(message);

    const element = document.createElement("li");
    element.className = `notification ${type}`;
    element.innerHTML = `<p>${cleanHTML(text)}</p>`;
    const remove = (): void => element.remove();
    element.addEventListener("click", remove);
    if (!permanent) window.setTimeout(remove, LIFETIME_MS);
    this.element.prepend(element);
    return { id: ++this.#lastId, type, message: text, element, remove };
  }

  info(message: string, options?: Data): Data {
    return this.notify(message, "info", options);
  }

  success(message: string, options?: Data): Data {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: Data): Data {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Data): Data {
    return this.notify(message, "error", options);
  }
}
