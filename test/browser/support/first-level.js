/** A legal plan for a first-level fighter, short of a name. */
export const FIRST_LEVEL = {
  species: "sapien",
  sex: "female",
  age: 22,
  allocation: { str: 4, dex: 2, tou: 2 },
  levels: [{ training: { str: 4, dex: 5 }, picks: { first: "fighter", second: "ranger", third: "rider" } }],
};
