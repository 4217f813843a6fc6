import { AREA_SHAPES, MAX_AREA_M, MIN_AREA_M } from "../rules/areas/area.ts";
import { choice, optionalNumber, quantity, text } from "./fields.ts";

const { SchemaField } = foundry.data.fields;

const MAX_PIXELS = Number.MAX_SAFE_INTEGER;

const areaSchema = () => ({
  shape: choice(AREA_SHAPES),
  sizeM: quantity(3, MIN_AREA_M, MAX_AREA_M),
  widthM: optionalNumber(MIN_AREA_M, MAX_AREA_M),
});

export const areaField = () => new SchemaField(areaSchema());

export const placedAreaField = () =>
  new SchemaField(
    {
      ...areaSchema(),
      sceneId: text(),
      x: quantity(0, -MAX_PIXELS, MAX_PIXELS),
      y: quantity(0, -MAX_PIXELS, MAX_PIXELS),
      direction: quantity(0, 0, 360),
    },
    { required: true, nullable: true, initial: null },
  );
