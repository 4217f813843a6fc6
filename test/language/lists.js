import { readManifest } from "../../tools/build/manifest.ts";
import { rules } from "../rules/all.js";

const { documentTypes } = readManifest();
const tables = [...rules.LISTS, ...rules.ruleTables.values()];

const rowsOf = (table) => (table.shipped ?? []).map(([row]) => String(row[rules.keyColumn(table)]));
const rowsIn = (id) => rowsOf(rules.ruleTables.get(id));

/** What fills the open piece of a key that is built where the compiler cannot see, as in a template. */
export const LISTS = {
  "TYPES.Actor.*": Object.keys(documentTypes.Actor),
  "TYPES.Item.*": Object.keys(documentTypes.Item),
  "SAGA.Assault.*": rules.ASSAULT_KINDS,
  "SAGA.Change.made.*": rules.WOUND_KINDS,
  "SAGA.Attack.*": ["main", "both", ...rules.ATTACK_MODES, ...Object.keys(rules.MOTIONS)],
  "SAGA.Attack.factor*": rules.POWER_FACTORS.map((factor) => 1 / factor),
  "SAGA.Attack.size*": rules.TARGET_SIZES_M.map((metres) => Math.round(100 * metres)),
  "SAGA.Attribute.*": rules.ATTRIBUTES,
  "SAGA.Builder.place.*": rules.PLACES,
  "SAGA.Builder.use.*": rules.ATTRIBUTES,
  "SAGA.Discipline.Consequence.*": rules.CONSEQUENCES,
  "SAGA.Discipline.Opposition.*": rules.OPPOSITIONS,
  "SAGA.Discipline.PresetKind.*": rules.PRESET_KINDS,
  "SAGA.DodgePolicy.*": rules.DODGE_POLICIES,
  "SAGA.Evidence.*": rules.EVIDENCE,
  "SAGA.Odds.factor*": rules.POWER_FACTORS.map((factor) => 1 / factor),
  "SAGA.Part.light.*": rules.LIGHTS,
  "SAGA.Pool.Area.*": rules.BODY_AREAS,
  "SAGA.Pool.Budget.*": Object.keys(rules.DICE_BUDGETS),
  "SAGA.Pool.Difficulty.*": [1, 2, 3],
  "SAGA.Sex.*": rules.SEXES,
  "SAGA.Sheet.evidence.*": rules.EVIDENCE,
  "SAGA.Skill.case.*": rowsIn("skills"),
  "SAGA.Tables.disciplines.rows.*": rowsIn("disciplines"),
  "SAGA.Tables.skills.rows.*": rowsIn("skills"),
  "SAGA.TargetClass.*": rules.TARGET_CLASSES,
  "SAGA.Variation.*": rules.CIRCUMSTANCES,
  "SAGA.WeaponKind.*": rules.WEAPON_KINDS,
  "SAGA.WoundKind.*": rules.WOUND_KINDS,
  // These two only word what has been named elsewhere: by `objectIf`, and by the tables below.
  "SAGA.Objection.*": [],
  "SAGA.Tables.*.*": [],
};

/** Asked for by Foundry itself, or by the table editor. */
export const IMPLIED = [
  ...Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  ),
  ...tables.flatMap((table) =>
    [
      "title",
      ...Object.keys(table.columns).map((column) => `columns.${column}`),
      ...(table.fixedRows ? rowsOf(table).filter((name) => /^[a-z]/.test(name)) : []).map((name) => `rows.${name}`),
    ].map((path) => `SAGA.Tables.${table.id}.${path}`),
  ),
];

/** A row that has no string is shown under its own name. */
export const OPTIONAL = tables.flatMap((table) => rowsOf(table).map((name) => `SAGA.Tables.${table.id}.rows.${name}`));

/** The types allow these, and the code never builds them. */
export const NEVER_BUILT = [
  // Other languages have these plurals.
  /\.(zero|two|few|many)$/,
  // These changes answer no assault, so they are on no card.
  /^SAGA\.Outcome\.(time|adjust|treat|undo|receive|end)(Full)?$/,
  // The list of recent changes leaves these out.
  /^SAGA\.Pool\.Change\.(dodge|undo)$/,
  // Such a duration has no amount.
  /^SAGA\.Workings\.count\.(instant|untilEnded)$/,
  // Only points have a maximum.
  /^SAGA\.Figure\.(?!hp|dp)\w+Max$/,
  // There is no button for it, no roll against a shock, and no line for a part that is zero.
  /^SAGA\.Slot\.stowed$/,
  /^SAGA\.Part\.shockLevel$/,
  /^SAGA\.Part\.opposed\.none$/,
];
