import { expect } from "../../../support/table.js";

const keyOf = ({ batch, names }) => `${batch} ${names.other}`;

function linesIn({ flags }) {
  const texts = Object.values(flags?.saga?.accounts ?? {}).flatMap(({ lines }) => Object.values(lines ?? {}));
  return texts.flatMap((text) => (String(text).startsWith('{"') ? JSON.parse(text) : []));
}

/**
 * What each actor ought to have, by its token's name. It follows what the players are shown, such as receipts and cards,
 * in the order in which the server was told of them. From accounts it learns which deals are accepted or off, which
 * shots are paid for and how many arrows are picked up.
 */
export class Goods {
  /** By name, each as `{ $: cents, [item's name]: count }`. */
  held;
  /** Tokens' names, by the UUIDs of their actors. */
  names = {};
  shotsPaid = 0;
  /** How many arrows each line has left lying about. */
  #dropped = new Map();
  #seen = new Set();
  #passages = [];
  /** Whether each deal that a receipt has told of still stands. */
  #receipted = new Map();
  /** The terms of deals by their ids, and the ids of those that were accepted. */
  #offers = new Map();
  #accepted = new Set();
  /** Who drank, by the id of the card, and who asked for a mount, by the id of the link. */
  #doses = new Map();
  #riders = new Map();
  /** Steps that an import has overtaken, as `NAME ID`. Undoing one gives that actor nothing. */
  #overtaken = new Set();

  constructor(held) {
    this.held = held;
  }

  add(holder, name, count) {
    const held = this.held[holder];
    if (!held) return;
    held[name] = (held[name] ?? 0) + count;
    if (!held[name] && name !== "$") delete held[name];
  }

  drop(holder, arrows) {
    this.add(holder, "Arrows", -arrows);
    this.add(holder, "Arrows lying about", arrows);
  }

  /** An import or a new token. */
  replace(name, uuid, held) {
    this.names[uuid] = name;
    this.held[name] = held;
    for (const [card, drinker] of this.#doses) if (drinker === name) this.#doses.delete(card);
    for (const { id } of this.#passages) this.#overtaken.add(`${name} ${id}`);
  }

  /** Takes in the server's writes. */
  follow(writes) {
    for (const { action, type, entries, options } of writes) {
      for (const entry of entries) {
        const isNew = action === "create" && !this.#seen.has(entry._id);
        if (isNew) this.#seen.add(entry._id);
        if (isNew && entry.type === "receipt")
          for (const deal of entry.system.deals) this.#receive({ ...deal, batch: entry.system.batch });
        if (options.recursive === false) this.#endDealsOf(this.names[`${type}.${entry._id}`]);
        else if (action === "update")
          for (const line of linesIn(entry)) this.#readLine(line, this.names[`${type}.${entry._id}`]);
        if (isNew && entry.system?.working && entry.system.title === "Healing potion") this.#drink(entry);
        if (entry.system?.takenBack) this.#undoDose(entry);
        if (type === "Setting" && entry.value?.includes('"passages"')) this.#travel(JSON.parse(entry.value).passages);
      }
    }
    this.#fetchMounts(writes);
  }

  remove(name) {
    delete this.held[name];
    this.#endDealsOf(name);
  }

  /** A deletion or an import leaves the other side of each deal as it is. One that was just accepted gets no receipt. */
  #endDealsOf(name) {
    for (const [id, deal] of this.#offers) {
      if (deal.names.asker !== name) continue;
      if (this.#accepted.has(id)) this.#receive(deal);
      this.#offers.delete(id);
    }
  }

  /** A deal can fall through after its receipt is out, and the card then shows that. */
  #readLine({ id, terms, cancels, deal, counts }, holder) {
    this.#followArrows(holder, { id, cancels, counts });
    if (terms?.undoes) this.#checkUndo(terms);
    if (terms) this.#offers.set(id, terms);
    if (id.endsWith("-accept")) this.#accepted.add(deal.id);
    const lapsed = cancels && this.#offers.get(deal?.id);
    if (!lapsed) return;
    this.#offers.delete(deal.id);
    if (this.#receipted.get(keyOf(lapsed))) this.#exchange(lapsed, -1);
    this.#receipted.set(keyOf(lapsed), false);
  }

  /** An undo hands back just what its deal handed over. */
  #checkUndo({ undoes, gives, takes }) {
    const plain = ({ dollars, lots }) => [dollars, ...lots.map(({ name, quantity }) => [name, quantity])];
    const deal = this.#offers.get(undoes);
    if (deal) expect([takes, gives].map(plain), "an undo").toEqual([deal.gives, deal.takes].map(plain));
  }

  /** A shot that is paid for leaves one arrow lying about. A recovery says how many it picks up. */
  #followArrows(holder, { id, cancels, counts }) {
    if (this.#dropped.has(id)) return;
    const isShot = this.#seen.has(id) && counts.some(({ spent }) => spent);
    const dropped = isShot ? 1 : (counts[0]?.spent ?? -(this.#dropped.get(cancels) ?? 0));
    this.#dropped.set(id, dropped);
    this.shotsPaid += Number(isShot);
    this.drop(holder, dropped);
  }

  #receive(deal) {
    if (this.#receipted.has(keyOf(deal))) return;
    this.#receipted.set(keyOf(deal), true);
    this.#exchange(deal, 1);
  }

  #exchange({ names, gives, takes }, direction) {
    for (const [{ dollars, lots }, sign] of [
      [gives, -direction],
      [takes, direction],
    ]) {
      for (const { name, quantity } of [{ name: "$", quantity: Math.round(dollars * 100) }, ...lots]) {
        this.add(names.asker, name, sign * quantity);
        this.add(names.other, name, -sign * quantity);
      }
    }
  }

  #drink({ _id, system }) {
    this.#doses.set(_id, this.names[system.working.actor]);
    this.add(this.#doses.get(_id), "Healing potion", -1);
  }

  #undoDose({ _id }) {
    this.add(this.#doses.get(_id), "Healing potion", 1);
    this.#doses.delete(_id);
  }

  /** The clock lists the journeys that can be undone. A new one is last, and so was one that has been undone. */
  #travel(passages) {
    const isIn = (list, { id }) => list.some((other) => other.id === id);
    const [before, after] = [this.#passages.at(-1), passages.at(-1)];
    const [passage, sign] =
      after && !isIn(this.#passages, after) ? [after, -1] : [before && !isIn(passages, before) && before, 1];
    this.#passages = passages;
    for (const { uuid, quantity, dollars } of passage?.toll ? [...passage.toll.eaten, ...passage.toll.paid] : []) {
      if (this.#overtaken.has(`${this.names[uuid]} ${passage.id}`)) continue;
      this.add(this.names[uuid], quantity ? "Rations" : "$", sign * (quantity ?? Math.round(dollars * 100)));
    }
  }

  /** A pony that becomes a creature is no longer an item. The creature has the id of its rider's link. */
  #fetchMounts(writes) {
    for (const { action, type, entries } of writes.filter(({ type }) => type === "Actor")) {
      for (const { _id, name, system } of entries) {
        if (system?.mount?.bought) this.#riders.set(system.mount.id, this.names[`${type}.${_id}`]);
        if (action !== "create" || name !== "Pony" || this.#seen.has(`pony ${_id}`)) continue;
        expect(this.#riders.has(_id), "a mount was asked for").toBe(true);
        this.#seen.add(`pony ${_id}`);
        this.add(this.#riders.get(_id), "Pony", -1);
      }
    }
  }
}
