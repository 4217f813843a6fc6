import type { Receipt } from "../../data/message/trade.ts";
import { holdingsOf } from "../../queries/goods/holdings.ts";
import { batchFor, dealsToUndo, type Progress } from "../../queries/trade/progress.ts";
import type { Line } from "../../rules/goods/account.ts";
import { isUsedSince } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Bundle, Lot } from "../../rules/trade/deal.ts";
import { requireGM } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { makeDeals } from "./deals.ts";
import { handedOver, type Terms } from "./stages.ts";

/** A bundle on its way back, from the items that it became at `holder` to the ones that it was. */
function returning({ dollars, lots }: Bundle, holder: Actor.Implementation | null, came?: Line, went?: Line): Bundle {
  const holdings = holder && holdingsOf(holder);
  const arrivals = came?.counts.filter(({ by, was }) => by > 0 && was) ?? [];
  const returned = lots.map(({ name, quantity }, at): Lot => {
    const [arrival, departure] = [arrivals[at], went?.counts[at]];
    const held = arrival && holdings?.items.get(arrival.itemId);
    if (held && isUsedSince(arrival, held)) throw new Refusal("SAGA.Trade.usedSince", { holder: holdings!.name, name });
    const { slot = "stowed", worn = false } = departure?.was ?? {};
    return {
      itemId: arrival?.itemId ?? "",
      name,
      quantity,
      backTo: departure && { itemId: departure.itemId, slot, worn },
    };
  });
  return { dollars, lots: returned };
}

function reversal({ deal, asker, offer, accept, close }: Progress): Terms {
  const other = deal.other ? requireInWorld({ uuid: deal.other }) : null;
  if (other && !accept?.stands) throw new Refusal("SAGA.Trade.nothingToUndo");
  const given = returning(deal.gives, other, accept, offer);
  const gives = returning(deal.takes, asker, close?.counts.length ? close : offer, accept);
  const takes = other ? given : handedOver(given, asker, offer);
  return { kind: "undo", undoes: deal.id, other, otherName: deal.names.other, gives, takes };
}

/** Gives back to each side what it parted with. It is refused if that has since been used, spent or passed on. */
export async function undoReceipt({ system: { asker: uuid, batch } }: Receipt): Promise<void> {
  requireGM();
  const asker = requireInWorld({ uuid });
  const deals = dealsToUndo(asker, batch);
  if (!deals.length) throw new Refusal("SAGA.Trade.nothingToUndo");
  await makeDeals(asker, () => deals.map(reversal), batchFor(asker, `undo ${batch}`)).catch((error: unknown) => {
    const isMissing = error instanceof Refusal && "holder" in error.details;
    throw isMissing ? new Refusal("SAGA.Trade.undoBlocked", { reason: error.message }) : error;
  });
}
