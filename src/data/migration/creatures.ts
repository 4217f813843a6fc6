import { t } from "../../foundry/text.ts";
import { type Conversion, type ItemSource, stamp, type SystemData } from "../format.ts";

/** The same on every creature, so that a token's own changes find the items that its base actor was given. */
export const FORMER_ATTACKS = { melee: "sagaFormerBlow00", missile: "sagaFormerShot00" } as const;

const ICONS = { melee: "systems/saga/icons/sword-wound.svg", missile: "systems/saga/icons/high-shot.svg" };

const HUMAN_HEIGHT_M = 1.8;
const BLANK_MISSILE = { weapon: "", wound: "cut", power: 10, secondsPerShot: 4 };

/** Where a blow keeps the figures of a missile that had no extent, since one of its tokens may have given it one. */
const SPARE = "flags.saga.missile";

const isEmpty = (fields: SystemData): boolean => Object.keys(fields).length === 0;

function given(fields: SystemData): SystemData {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function changed(
  item: ItemSource | undefined,
  mode: keyof typeof ICONS,
  { weapon, ...fields }: SystemData,
): ItemSource {
  const blank = {
    _id: FORMER_ATTACKS[mode],
    name: t("SAGA.Attack.unnamed"),
    type: "attack",
    img: ICONS[mode],
    sort: Number(mode === "missile"),
    effects: [],
    system: { aim: mode === "missile" ? "missile" : "touch" },
  };
  const source = stamp(structuredClone(item ?? blank));
  const name = weapon === undefined ? source.name : weapon || blank.name;
  return { ...source, name, system: { ...(source.system as SystemData), ...given(fields) } };
}

/** Format 1 gave a creature one blow and one missile, which shared their follow-up assaults. */
function withAttacks({ weapon, wound, assaults, missile = {} }: SystemData, items: ItemSource[]): ItemSource[] {
  const { getProperty, setProperty } = foundry.utils;
  const { accuracy: _, ...ofShot } = missile as SystemData;
  const ofBlow = given({ weapon, wound, assaults });
  if (isEmpty(ofBlow) && isEmpty(ofShot)) return items;

  const [oldBlow, oldShot] = Object.values(FORMER_ATTACKS).map((id) => items.find(({ _id }) => _id === id));
  const blow = oldBlow && isEmpty(ofBlow) ? oldBlow : changed(oldBlow, "melee", ofBlow);
  const others = items.filter((item) => item !== oldBlow && item !== oldShot);
  if (ofShot.extentM === null || !(oldShot ?? ofShot.extentM)) {
    const isSpare = Object.entries(BLANK_MISSILE).some(([key, value]) => (ofShot[key] ?? value) !== value);
    if (!oldBlow && isSpare) setProperty(blow, SPARE, ofShot);
    return [...others, blow];
  }
  if (oldShot && isEmpty(ofShot) && !assaults) return [...others, blow, oldShot];
  const unused = oldShot ? {} : { ...BLANK_MISSILE, ...(getProperty(blow, SPARE) as SystemData | undefined) };
  const shared = structuredClone((blow.system as SystemData).assaults);
  return [...others, blow, changed(oldShot, "missile", { ...unused, ...ofShot, assaults: shared })];
}

export const conversion: Conversion = {
  ownedItems: ({ type, system, items }) => (type === "creature" ? withAttacks(system, items) : items),
  Actor(system, type) {
    if (type !== "creature") return;
    const { accuracy } = (system.missile ?? {}) as SystemData;
    if (accuracy !== undefined) system.firingAccuracy = accuracy;
    // Format 1 took a creature's size as a target for its height.
    if ("weapon" in system && Number(system.sizeM) > HUMAN_HEIGHT_M) system.heightM ??= system.sizeM;
    for (const field of ["weapon", "wound", "assaults", "missile"]) delete system[field];
  },
};
