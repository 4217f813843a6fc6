import { t } from "../../foundry/text.ts";
import { type Area, widthOf } from "../../rules/areas/area.ts";

/** Such as "a cone 10 m long and 10 m wide". */
export function areaInWords(area: Area): string {
  return t(`SAGA.Area.inWords.${area.shape}`, { size: area.sizeM, width: widthOf(area) });
}
