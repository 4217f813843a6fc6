import { CONST } from "../common/constants.ts";
import type { Data } from "../common/loose.ts";
import {
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";
import { TERM_TYPES, createConfig } from "./configuration.ts";
import { Collection } from "./data/collection.ts";
import { Document } from "./data/document.ts";
import { ForeignDocumentField } from "./data/document-fields.ts";
import * as fieldModule from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { RollTerm } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import * as documents from "./documents/classes.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./localization.ts";
import { generation } from "./release.ts";
import { strict } from "./strict.ts";
import * as utilities from "./utilities.ts";
import { fromUuid, fromUuidSync, getDocumentClass, parseUuid } from "./uuid.ts";

/** Makes a tree of plain objects strict at every level. */
function namespace(path: string, members: Data): Data {
  const entries = Object.entries(members).map(([name, member]) => [
    name,
    typeof member === "object" ? namespace(`${path}.${name}`, member) : member,
  ]);
  return strict(path, Object.fromEntries(entries));
}

export function installNamespace(): void {
  const fields = Object.fromEntries(Object.entries(fieldModule).filter(([name]) => name.endsWith("Field")));
  const objects = {
    deepClone,
    diffObject,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    mergeObject,
    setProperty,
  };
  const foundry = namespace("foundry", {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    data: {
      fields: { ...fields, ForeignDocumentField },
      validation: { DataModelValidationError: fieldModule.DataModelValidationError },
      ...(generation >= 14 && { ActiveEffectTypeDataModel }),
    },
    dice: { Roll, terms: { ...TERM_TYPES, RollTerm } },
    documents: { ...documents, collections: { CompendiumCollection } },
    helpers: { Hooks, Localization },
    utils: { ...objects, ...utilities, Collection, escapeHTML, fromUuid, fromUuidSync, parseUuid, randomID },
  });
  Object.assign(globalThis, documents, {
    foundry,
    CONFIG: createConfig(),
    CONST: foundry.CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
}
