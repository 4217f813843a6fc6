import { isStash } from "../../data/actor/stash.ts";
import { actorAt } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { placeholder, postMessage } from "../../platform/chat.ts";
import { type Deal, isEmpty } from "../../rules/trade/deal.ts";

const SEEN = `flags.${SYSTEM_ID}.receiptsSeen`;

/** Tells the GM and the players concerned of a batch of deals that has been agreed. It is safe to repeat. */
export async function postReceipt(agreed: Deal[]): Promise<void> {
  const deals = agreed.filter(({ quiet, gives, takes }) => !quiet && !(isEmpty(gives) && isEmpty(takes)));
  const [first] = deals;
  if (!first) return;
  const { asker, batch, user } = first;
  const sides = [asker, ...deals.map(({ other }) => other ?? "")].flatMap((uuid) => actorAt(uuid) ?? []);
  const isConcerned = (player: User.Implementation): boolean =>
    player.id === user || sides.some((side) => !isStash(side) && side.testUserPermission(player, "OWNER"));
  const players = game.users.filter((player) => !player.isGM && isConcerned(player));
  const [told, absent] = [players, players.filter(({ active }) => !active)].map((some) => some.map(({ id }) => id));
  const title = t("SAGA.Trade.receipt");
  const card = { _id: batch, speaker: { alias: title }, content: placeholder(title) };
  await postMessage({ ...card, type: "receipt", system: { asker, batch, user, deals, told, absent } }, "gm");
}

/** The receipts of deals that were made while this user was away. Each is returned on one visit only. */
export async function takeMissedReceipts(): Promise<ChatMessage.OfType<"receipt">[]> {
  const seen = Number(foundry.utils.getProperty(game.user, SEEN) ?? 0);
  const receipts = game.messages.filter(({ type }) => type === "receipt") as ChatMessage.OfType<"receipt">[];
  const missed = receipts.filter(
    ({ system, _stats }) => system.absent.includes(game.user.id) && (_stats.createdTime ?? 0) > seen,
  );
  const latest = Math.max(...missed.map(({ _stats }) => _stats.createdTime ?? 0));
  if (missed.length) await game.user.update(foundry.utils.expandObject({ [SEEN]: latest }));
  return missed;
}
