import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { followHelpLinks, linkCard } from "../apps/reference/links.ts";
import { attempt } from "../platform/text.ts";

export const actions = onDemand(() => import("../apps/reference/open.ts"), "openReference");

export function register(): void {
  Hooks.on("renderApplicationV2", (_application, element) => followHelpLinks(element));
  Hooks.on("renderChatMessageHTML", linkCard);
  offerTool({
    id: "reference",
    icon: "fa-solid fa-book",
    label: "SAGA.Reference.rulesOfPlay",
    game: "rulesOfPlay",
    open: () => attempt(() => actions.openReference("attributes")),
  });
  offerTool({
    id: "poolReference",
    icon: "fa-solid fa-book",
    label: "SAGA.Reference.pool",
    game: "pool",
    open: () => attempt(() => actions.openReference("pool")),
  });
}
