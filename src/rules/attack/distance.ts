const UNITS: [names: RegExp, metres: number][] = [
  [/^(m|met(er|re)s?|mètres?|metros?|metri)$/, 1],
  [/^(cm|centimet(er|re)s?)$/, 0.01],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^(ft|foot|feet|['′’])$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(mi|miles?)$/, 1609.344],
];

/** Metres in one of a scene's units, or null for units that we do not know. Inches on a map are a scale, not a length. */
export function metresPerUnit(units: string): number | null {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([names]) => names.test(name))?.[1] ?? null;
}

/** The straight line between two points, to a tenth of a metre, so that 98.4 ft is 30 m. */
export function rangeMetres({ across, up, units }: { across: number; up: number; units: string }): number | null {
  const metres = metresPerUnit(units);
  return metres === null ? null : Math.round(Math.hypot(across, up) * metres * 10) / 10;
}
