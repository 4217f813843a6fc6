import type { Receipt } from "../../data/message/trade.ts";
import { holdingsOf } from "../../queries/goods/holdings.ts";
import { batchFor, dealsToUndo, type Progress } from "../../queries/trade/progress.ts";
import type { Line } from "../../rules/goods/account.ts";
import { usesTaken } from "../../rules/goods/holdings.ts";
import { asRefusal, Refusal } from "../../rules/refusal.ts";
import type { Bundle, Lot } from "../../rules/trade/deal.ts";
import { requireGM } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { makeDeals } from "./deals.ts";
import { handedOver, type Terms } from "./stages.ts";

/** The lots for `holder` to hand back, under the ids that `line` gave them. One that has been used since is refused. */
function returning({ dollars, lots }: Bundle, holder: Actor.Implementation | null, line?: Line): Bundle {
  const [holdings, arrivals] = [holder && holdingsOf(holder), line?.counts.filter(({ by }) => by > 0)];
  const returned = lots.map(({ itemId: backTo, name, quantity }, at): Lot => {
    const { itemId = backTo, used = 0 } = arrivals?.[at] ?? {};
    const held = holdings?.items.get(itemId);
    if (holdings && held && held.quantity <= quantity && usesTaken(held.source) > used)
      throw new Refusal("SAGA.Trade.usedSince", { holder: holdings.name, name });
    return { itemId, name, quantity, backTo };
  });
  return { dollars, lots: returned };
}

function reversal({ deal, asker, offer, accept, close }: Progress): Terms {
  const other = deal.other ? requireInWorld({ uuid: deal.other }) : null;
  if (other && !accept?.stands) throw new Refusal("SAGA.Trade.nothingToUndo");
  const gives = returning(deal.takes, asker, close?.counts.length ? close : offer);
  const takes = other ? returning(deal.gives, other, accept) : handedOver(returning(deal.gives, null), asker, offer);
  return { kind: "undo", undoes: deal.id, other, otherName: deal.names.other, gives, takes };
}

/** Gives back to each side what it parted with. It is refused if that has since been used, spent or passed on. */
export async function undoReceipt({ system: { asker: uuid, batch } }: Receipt): Promise<void> {
  requireGM();
  const asker = requireInWorld({ uuid });
  const deals = dealsToUndo(asker, batch);
  if (!deals.length) throw new Refusal("SAGA.Trade.nothingToUndo");
  await makeDeals(asker, () => deals.map(reversal), batchFor(asker, `undo ${batch}`)).catch((error: unknown) => {
    const { details, message } = asRefusal(error);
    throw "holder" in details ? new Refusal("SAGA.Trade.undoBlocked", { reason: message }) : error;
  });
}
