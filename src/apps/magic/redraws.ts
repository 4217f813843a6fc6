import { builtTokens, everyActor } from "../../foundry/actors.ts";
import { redrawFight } from "../encounter/redraws.ts";
import { refreshCards } from "../chat/live-card.ts";

/** Effects, slots and uses run out by the clock with no write, so Foundry cannot know to work their actors out again. */
export function redrawTimed(): void {
  for (const actor of everyActor((token) => builtTokens.has(token))) {
    const isAffected = [...actor.allApplicableEffects()].some(({ until }) => until !== null);
    if (isAffected) {
      actor.reset();
      for (const token of canvas.tokens?.placeables ?? [])
        if (builtTokens.has(token.document) || token.document.actorLink)
          if (token.actor === actor) token.renderFlags.set({ redrawEffects: true, refreshBars: true });
      refreshCards(actor.uuid);
      redrawFight();
    }
    const counts = actor.items.some(
      (item) => item.type === "spell" || !!foundry.utils.getProperty(item, "system.used.count"),
    );
    if (isAffected || counts) actor.render();
  }
}
