export const ATTRIBUTES = ["str", "dex", "tou", "int"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export function isAttribute(name: string): name is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === name);
}

/** The level of someone who has never trained in a discipline. */
export const UNTRAINED = -5;
