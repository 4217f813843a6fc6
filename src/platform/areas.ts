import { SYSTEM_ID } from "../foundry/system.ts";
import { coneAngle, type LastingArea, type PlacedArea, type Placement, widthOf } from "../rules/areas/area.ts";
import type { Point } from "../rules/areas/geometry.ts";

/** An area as it is drawn, with the scene's pixels to a metre. */
export interface Drawn extends PlacedArea {
  scale: number;
}

/** A measured template on v13, and a region on v14. */
export interface Marker {
  id: string;
  flags: { saga?: { area?: LastingArea } };
  canUserModify(user: User.Implementation, action: "delete"): boolean;
  delete(): Promise<unknown>;
}

type Shape = { type: string; x: number; y: number } & Record<string, string | number>;

interface RegionData {
  name: string;
  color: string;
  shapes: Shape[];
  levels: string[];
  visibility: number;
}

/** What v14 put in place of templates. The types know only v13. */
interface V14Canvas {
  level?: { id: string } | null;
  regions: {
    placeRegion(
      data: RegionData,
      options: {
        create: false;
        allowRotation: false;
        onMove(move: { position: Point; shape: { updateSource(changes: Partial<Shape>): unknown } }): false;
      },
    ): Promise<unknown>;
  };
}

const isV14 = (): boolean => game.release.generation >= 14;
const v14 = (): V14Canvas => canvas as unknown as V14Canvas;
const degrees = (area: Drawn): number => (coneAngle(area) * 180) / Math.PI;

function shapeOf(area: Drawn): Shape {
  const { shape: type, x, y, direction: rotation, sizeM, scale } = area;
  const shapes = {
    circle: { radius: sizeM * scale },
    cone: { radius: sizeM * scale, angle: degrees(area), curvature: "round", rotation },
    line: { length: sizeM * scale, width: widthOf(area) * scale, rotation },
  };
  return { type, x, y, ...shapes[type] };
}

function regionData(area: Drawn, name: string): RegionData {
  const level = canvas.scene?.id === area.sceneId && v14().level;
  return {
    name,
    color: String(game.user.color),
    shapes: [shapeOf(area)],
    levels: level ? [level.id] : [],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
  };
}

function templateData(area: Drawn, { grid }: Scene.Implementation): MeasuredTemplateDocument.CreateData {
  const { shape, x, y, direction, sizeM, scale } = area;
  const units = (metres: number): number => (metres * scale * grid.distance) / grid.size;
  const shapes = {
    circle: { t: "circle" },
    cone: { t: "cone", angle: degrees(area) },
    line: { t: "ray", width: units(widthOf(area)) },
  } as const;
  return { ...shapes[shape], x, y, direction, distance: units(sizeM), fillColor: String(game.user.color) };
}

let abandon: (() => void) | null = null;

/** Foundry ends the placing of a region by itself, but not that of a template. */
export function abandonPreview(): void {
  abandon?.();
}

async function previewTemplate(area: Drawn, scene: Scene.Stored, follow: (to: Point) => Placement): Promise<boolean> {
  const { stage, app, templates: layer } = canvas;
  if (!stage || !app || !layer) return false;
  // The types give a template no parent, though it is embedded in a scene.
  const document = new CONFIG.MeasuredTemplate.documentClass(templateData(area, scene), { parent: scene as never });
  const template = new CONFIG.MeasuredTemplate.objectClass(document);
  await template.draw();
  layer.activate();
  layer.preview?.addChild(template);
  const view = app.view as HTMLCanvasElement;
  return new Promise((resolve) => {
    const move = (event: PIXI.FederatedPointerEvent): void => {
      document.updateSource(follow(event.getLocalPosition(layer)));
      template.refresh();
    };
    const end = (placed: boolean): void => {
      stage.off("mousemove", move);
      stage.off("mouseup", place);
      window.removeEventListener("keydown", escape, true);
      view.oncontextmenu = abandon = null;
      layer.clearPreviewContainer();
      resolve(placed);
    };
    const place = (): void => end(true);
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end(false);
    };
    stage.on("mousemove", move);
    stage.on("mouseup", place);
    window.addEventListener("keydown", escape, true);
    view.oncontextmenu = abandon = () => end(false);
  });
}

/** Shows an area wherever `follow` puts it for the pointer. A click gives true, and a right click or Escape false. */
export async function previewArea(area: Drawn, name: string, follow: (to: Point) => Placement): Promise<boolean> {
  if (!isV14()) return !!canvas.scene && previewTemplate(area, canvas.scene, follow);
  const region = await v14().regions.placeRegion(regionData(area, name), {
    create: false,
    allowRotation: false,
    onMove({ position, shape }) {
      const { x, y, direction } = follow(position);
      shape.updateSource({ x, y, ...(area.shape !== "circle" && { rotation: direction }) });
      return false;
    },
  });
  return !!region;
}

export function markersOn(scene: Scene.Implementation): Marker[] {
  return (isV14() ? scene.regions : scene.templates).contents as unknown as Marker[];
}

export function mayCreateMarker(): boolean {
  if (!isV14()) return game.user.can("TEMPLATE_CREATE");
  return game.user.can("REGION_CREATE" as "TEMPLATE_CREATE") && (game.user.isGM || !game.paused);
}

export async function createMarker(
  scene: Scene.Implementation,
  area: Drawn,
  name: string,
  lasting: LastingArea,
): Promise<void> {
  const ownership = { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const data = isV14() ? { ...regionData(area, name), ownership } : templateData(area, scene);
  const marker = { ...data, _id: lasting.id, flags: { [SYSTEM_ID]: { area: lasting } } };
  await scene.createEmbeddedDocuments(isV14() ? "Region" : "MeasuredTemplate", [marker as never], { keepId: true });
}

/** Minimises the windows that lie over the map, and resolves to the way to bring them back. */
export async function uncoverMap(): Promise<() => Promise<unknown>> {
  const covering = [...foundry.applications.instances.values()].filter(
    ({ hasFrame, minimized, element }) => hasFrame && !minimized && element?.ownerDocument.defaultView === window,
  );
  await Promise.all(covering.map((app) => app.minimize()));
  return () => Promise.all(covering.filter(({ rendered }) => rendered).map((app) => app.maximize()));
}
