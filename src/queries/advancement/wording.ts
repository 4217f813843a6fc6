import { t } from "../../foundry/text.ts";
import type { Attribute } from "../../rules/advancement/attributes.ts";
import type { Objection } from "../../rules/advancement/objection.ts";

/** Such as STR. */
export function abbreviation(attribute: Attribute): string {
  return t(`SAGA.Abbreviation.${attribute}`);
}

/** One of our rows is worded by the language file, and one of the group's is as they typed it. */
export function rowLabel(table: "species" | "skillFeats" | "skillCircumstances", identifier: string): string {
  const key = `SAGA.Tables.${table}.rows.${identifier}`;
  return game.i18n.has(key) ? t(key) : identifier;
}

export function worded({ key, details, level }: Objection): string {
  const attribute = details.attribute ? abbreviation(details.attribute as Attribute) : "";
  const objection = t(`SAGA.Objection.${key}`, { ...details, attribute });
  return level ? t("SAGA.Advancement.atLevel", { level, objection }) : objection;
}
