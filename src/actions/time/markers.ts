import { markersOn } from "../../platform/areas.ts";
import type { KeptMarker } from "../../settings/clock.ts";

/** Effects come back by themselves when time is undone, but a spent area is deleted from the map. */
export function markersEndingBy(until: number): KeptMarker[] {
  return game.scenes.contents.flatMap((scene) =>
    markersOn(scene)
      .filter(({ flags }) => (flags.saga?.area?.until ?? Infinity) <= until)
      .map((marker) => {
        const document = marker as unknown as RegionDocument;
        return {
          scene: scene.id,
          id: marker.id,
          type: document.documentName,
          source: JSON.stringify(document.toObject()),
        };
      }),
  );
}

export function restoreMarker({ scene: sceneId, id, type, source }: KeptMarker): unknown {
  const scene = game.scenes.get(sceneId);
  const isMissing = scene && !markersOn(scene).some((marker) => marker.id === id);
  return isMissing && scene.createEmbeddedDocuments(type, [JSON.parse(source) as never], { keepId: true });
}
