import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import { EmbeddedCollectionField, directoryFields, recordFields } from "../data/document-fields.ts";
import {
  BooleanField,
  EmbeddedDataField,
  FilePathField,
  NumberField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { DataModel } from "../data/model.ts";

const positive = (initial: unknown): NumberField =>
  new NumberField({ required: true, nullable: false, positive: true, initial });

class Grid extends DataModel {
  static defineSchema(): Data {
    return {
      type: new NumberField({
        required: true,
        choices: Object.values(CONST.GRID_TYPES),
        initial: CONST.GRID_TYPES.SQUARE,
      }),
      size: positive(100),
      distance: positive(() => game.system.grid?.distance ?? 1),
      units: new StringField({ required: true, initial: () => game.system.grid?.units ?? "" }),
    };
  }

  /** On squares a diagonal step counts as one, which is Foundry's default. `euclidean` is the straight line. */
  measurePath(waypoints: Data[]): Data {
    const total = { distance: 0, spaces: 0, euclidean: 0 };
    const gridless = this.type === CONST.GRID_TYPES.GRIDLESS;
    waypoints.slice(1).forEach((to, index) => {
      const from = waypoints[index];
      const rise = (to.elevation - from.elevation) / this.distance || 0;
      const legs = [(to.x - from.x) / this.size, (to.y - from.y) / this.size, rise].map(Math.abs);
      total.euclidean += Math.hypot(...legs) * this.distance;
      total.distance += (gridless ? Math.hypot(...legs) : Math.max(...legs)) * this.distance;
      total.spaces += gridless ? 0 : Math.round(Math.max(...legs));
    });
    return total;
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema(): Data {
    return {
      ...recordFields(),
      ...directoryFields(),
      active: new BooleanField(),
      width: positive(4000),
      height: positive(3000),
      padding: new NumberField({ initial: 0 }),
      background: new SchemaField({ src: new FilePathField({ categories: ["IMAGE"] }) }),
      backgroundColor: new StringField({ initial: "#3d4a3a" }),
      grid: new EmbeddedDataField(Grid),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async activate(): Promise<Loose> {
    return this.active ? this : this.update({ active: true });
  }
}
