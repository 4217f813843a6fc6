import { notify, t } from "../../foundry/text.ts";
import { createMarker, type Marker, markersOn, mayCreateMarker } from "../../platform/areas.ts";
import { pixelsPerMetre } from "../../queries/areas/caught.ts";
import { areaInWords } from "../../queries/areas/wording.ts";
import type { PlacedArea } from "../../rules/areas/area.ts";
import { now } from "../../settings/clock.ts";
import { takeStep } from "../intents.ts";
import { inTurn } from "../queue.ts";

interface Lasting {
  /** The UUID of what keeps the area there. */
  source: string;
  /** By the system's clock. Null for one that lasts until it is ended. */
  until: number | null;
}

/** Leaves an area on the map, once for each `id`. It is only a picture, so what it belongs to goes on without it. */
export async function showArea(placed: PlacedArea, lasting: Lasting & { id: string }): Promise<void> {
  const scene = game.scenes.get(placed.sceneId);
  if (!scene || markersOn(scene).some(({ id }) => id === lasting.id)) return;
  if (!mayCreateMarker()) return notify("info", t("SAGA.Area.notDrawn"));
  await createMarker(scene, { ...placed, scale: pixelsPerMetre(scene) }, { ...lasting, name: areaInWords(placed) });
}

function clear(isOver: (lasting: Lasting, id: string) => boolean): Promise<void> {
  const isDue = (marker: Marker): boolean =>
    !!marker.flags.saga?.area && isOver(marker.flags.saga.area, marker.id) && marker.canUserModify(game.user, "delete");
  return inTurn("areas", () =>
    takeStep(async () => {
      for (const marker of game.scenes.contents.flatMap(markersOn).filter(isDue)) await marker.delete();
    }),
  );
}

export function clearArea(ended: string): Promise<void> {
  return clear((_lasting, id) => id === ended);
}

/** The active GM does this, and with no GM each player does it for their own. */
export function clearSpentAreas(): void {
  const { activeGM } = game.users;
  if (activeGM && activeGM !== game.user) return;
  void clear(({ source, until }) => (until ?? Infinity) <= now() || !fromUuidSync(source as never));
}
