import type { EquipmentList, ListFigures } from "./lists.ts";

/** The figures of an item that its list decides. A stack's size is its owner's, whatever size of bundle is sold. */
export function listedFigures({ columns }: EquipmentList, figures: ListFigures): ListFigures {
  const names = Object.values(columns).flatMap(({ figure }) => (figure && figure !== "quantity" ? figure : []));
  return Object.fromEntries(names.map((name) => [name, figures[name]]));
}

/** A copy takes each of the list's figures `now`, except where its owner has changed what the list last `gave` it. */
export function followed(own: ListFigures, gave: ListFigures, now: ListFigures): ListFigures {
  const names = Object.keys(now) as (keyof ListFigures)[];
  const taken = names.filter((name) => own[name] === gave[name] && own[name] !== now[name]);
  return Object.fromEntries(taken.map((name) => [name, now[name]]));
}
