import { offerTool } from "../apps/base/tools.ts";
import { drawCard } from "../apps/chat/live-card.ts";
import { followHelpLinks, linkCard } from "../apps/reference/links.ts";
import { openWelcome, welcomeNewcomer } from "../apps/welcome/first-launch.ts";
import { openReference } from "../apps/reference/open.ts";

export const actions = { openReference };

// Attached as the script loads, which is before any module can listen.
Hooks.on("renderChatMessageHTML", drawCard);

export function register(): void {
  offerTool({
    id: "reference",
    icon: "fa-solid fa-book",
    label: "SAGA.Reference.rulesOfPlay",
    game: "rulesOfPlay",
    open: () => actions.openReference("attributes"),
  });
  offerTool({
    id: "poolReference",
    icon: "fa-solid fa-book",
    label: "SAGA.Reference.pool",
    game: "pool",
    open: () => actions.openReference("pool"),
  });
  offerTool({
    id: "welcome",
    icon: "fa-solid fa-door-open",
    label: "SAGA.Welcome.title",
    game: "both",
    open: openWelcome,
  });
  Hooks.on("renderApplicationV2", (_application, element) => followHelpLinks(element));
  Hooks.on("renderChatMessageHTML", linkCard);
  for (const hook of ["ready", "createSetting", "updateSetting"] as const) Hooks.on(hook, welcomeNewcomer);
}
