// What time does besides healing, eating and training: birthdays, practice and wages.
import { accountAt } from "../../data/account.ts";
import { type Character, isCharacter } from "../../data/actor/character.ts";
import { mountOf } from "../../data/actor/mount.ts";
import { hasPurse, purseOf } from "../../data/actor/stash.ts";
import { t } from "../../foundry/text.ts";
import { ageingLoss, MAX_AGE } from "../../rules/advancement/species.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { DAY } from "../../rules/health/wounds.ts";
import { identifierFrom } from "../../rules/identifier.ts";
import type { Edit, Toll } from "../../rules/party/toll.ts";
import { daysAfforded, wagesFor } from "../../rules/party/wages.ts";
import { fullUnits } from "../../rules/rounding.ts";
import { birthdaysBetween, hoursAfterPractice, SADDLE_HOURS_A_DAY } from "../../rules/time/growth.ts";
import type { Span } from "../../rules/time/span.ts";
import { saddleHoursOf } from "../mounts/mount.ts";
import { currentParty, hirelingTerms, type Member, partyMembers } from "../party/party.ts";
import { isJourney, type Note, type Road, type RoadForecast } from "../party/road.ts";
import { daysOwed, unpaidSince } from "../party/wages.ts";

type Stretch = Pick<Span, "from" | "until">;

/** One thing that time does to someone: in words, and as writes. */
interface Upkeep extends Partial<Pick<Toll, "edits" | "paid" | "wages">> {
  actor: Member;
  note: Note;
}

const noted = (actor: Member, text: string, edit: Omit<Edit, "uuid">, bad = false): Upkeep => ({
  actor,
  note: { text, bad },
  edits: [{ uuid: actor.uuid, ...edit }],
});

/** For every character in the sidebar who lives through it. */
function birthdays(living: readonly Member[], { from, until }: Stretch): Upkeep[] {
  const years = birthdaysBetween(from, until);
  return (years ? living : []).filter(isCharacter).flatMap((actor) => {
    const { life } = actor.system;
    const age = Math.min(MAX_AGE, life.age + years);
    if (actor.isToken || age === life.age) return [];
    const points = ageingLoss({ ...life, age }) - ageingLoss(life);
    const text = t(points ? "SAGA.Road.agesWithLoss" : "SAGA.Road.ages", { age, points });
    return noted(actor, text, { path: "system.age", before: life.age, after: age }, points > 0);
  });
}

function weaponPractice(actor: Character, days: number): Upkeep[] {
  return actor.itemTypes.weapon.flatMap(({ id, name, _source: { system } }) => {
    const { hoursPractised: before, hoursToMaster: needed, quantity } = system;
    if (before === null || before >= needed || !quantity) return [];
    const after = hoursAfterPractice(before, needed, days);
    const text = t("SAGA.Road.practised", { name, before, after, needed });
    return noted(actor, text, { itemId: id ?? "", path: "system.hoursPractised", before, after });
  });
}

/** The hours are kept on a discipline: the rider's, or for someone untrained any other. */
function saddlePractice(actor: Character, days: number): Upkeep[] {
  const [hours, species] = [saddleHoursOf(actor), mountOf(actor)?.system.species];
  if (hours === null || !species) return [];
  const isRidden = (mount: { species: string }): boolean => identifierFrom(mount.species) === identifierFrom(species);
  const held = actor.itemTypes.discipline;
  const item =
    held.find(({ system }) => system.mounts.some(isRidden)) ??
    held.find(({ system }) => system.discipline.skills.includes("ride")) ??
    held[0];
  if (!item) return [];
  const before = item.system.mounts.map((mount) => ({ ...mount }));
  const total = Math.min(1_000_000, hours + days * SADDLE_HOURS_A_DAY);
  const after = [...before.filter((mount) => !isRidden(mount)), { species, hours: total }];
  const text = t("SAGA.Road.rode", { species, before: hours, after: total });
  return [noted(actor, text, { itemId: item.id ?? "", path: "system.mounts", before, after })];
}

/** The party's purse pays for as many whole days as it can, and the rest stays owed. `free` time is not paid for. */
function wages(living: readonly Member[], { from, until }: Stretch, free: boolean): Upkeep[] {
  const party = currentParty();
  let left = party ? purseOf(party) : 0;
  return living.flatMap((actor): Upkeep[] => {
    const terms = hirelingTerms(actor, party);
    const owed = terms?.dollars ? daysOwed(terms, free ? from : until, from) : 0;
    if (!party || !terms?.dollars || !(owed || free)) return [];
    const days = daysAfforded(terms, owed, left);
    const [dollars, unpaid] = [wagesFor(terms, days), wagesFor(terms, owed - days)];
    left = toCents(left - dollars);
    const after = unpaidSince(terms, from) + days * DAY + (free ? until - from : 0);
    const payments = [
      { uuid: party.uuid, dollars },
      ...(hasPurse(actor) ? [{ uuid: actor.uuid, dollars: -dollars }] : []),
    ];
    const text = [
      ...(dollars || !unpaid ? [t("SAGA.Road.wages", { dollars })] : []),
      ...(unpaid ? [t("SAGA.Road.wagesOwed", { dollars: unpaid })] : []),
    ].join(". ");
    return [
      {
        actor,
        note: { text, bad: unpaid > 0 },
        paid: dollars ? payments : [],
        wages: [{ party: party.uuid, actor: actor.uuid, before: terms.paidUntil, after }],
      },
    ];
  });
}

function withSeal<T extends { uuid: string }>(spending: T): T {
  return { ...spending, sealed: accountAt(spending.uuid)?.sealed };
}

/** Adds the upkeep of those who live through some time to what else it does. `others` sums up those outside the party. */
export function withUpkeep(
  { lots, toll }: RoadForecast,
  living: readonly Member[],
  stretch: Stretch,
  { road, isLived = true }: { road?: Road; isLived?: boolean } = {},
): RoadForecast & { others: Note[] } {
  const members = partyMembers().filter((member) => living.includes(member));
  const days = road ? fullUnits(stretch.until - stretch.from, DAY) : 0;
  const practice = (days ? members : [])
    .filter(isCharacter)
    .flatMap((actor) => [
      ...(road?.practice === false ? [] : weaponPractice(actor, days)),
      ...(isJourney(road) ? saddlePractice(actor, days) : []),
    ]);
  const all = [...practice, ...wages(members, stretch, !isLived), ...(isLived ? birthdays(living, stretch) : [])];
  const count = all.filter(({ actor }) => !members.includes(actor)).length;
  return {
    lots: members.flatMap((actor) => {
      const lot = lots.find((one) => one.actor === actor);
      const upkeep = all.flatMap((one) => (one.actor === actor ? one.note : []));
      return lot || upkeep.length ? { ...lot, actor, upkeep } : [];
    }),
    others: count ? [{ text: t("SAGA.Road.othersAge", { count }), bad: false }] : [],
    toll: {
      ...toll,
      eaten: toll.eaten.map(withSeal),
      paid: [...toll.paid, ...all.flatMap(({ paid = [] }) => paid)].map(withSeal),
      edits: all.flatMap(({ edits = [] }) => edits),
      wages: all.flatMap(({ wages = [] }) => wages),
    },
  };
}
