export { attackOdds, type AttackOdds, type AttackSetup } from "./odds/attack-odds.ts";
export { d20Chance } from "./odds/dice-odds.ts";
export { type Duelist, duelOdds, type DuelOdds } from "./odds/duel-odds.ts";
