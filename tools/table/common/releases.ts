/** The build of each Foundry generation that the table claims to be. */
export const BUILDS = { 13: 351, 14: 360 } as const;
