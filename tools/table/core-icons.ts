import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Each of Foundry's `icons/svg/` names that the table offers, and the game-icons.net drawing that stands in for it. */
const STAND_INS = {
  aura: "aura",
  blind: "sight-disabled",
  blood: "bleeding-wound",
  book: "book-cover",
  combat: "crossed-swords",
  d20: "dice-twenty-faces-twenty",
  daze: "knocked-out-stars",
  "dice-target": "rolling-dices",
  falling: "falling",
  fire: "fire",
  invisible: "invisible",
  "item-bag": "swap-bag",
  "mystery-man": "cowled",
  net: "fishing-net",
  paralysis: "frozen-body",
  poison: "poison-bottle",
  shield: "shield",
  skull: "death-skull",
  sleep: "night-sleep",
  sword: "broadsword",
  terror: "terror",
  unconscious: "knockout",
};

export function coreIcons(): Plugin {
  return {
    name: "core-icons",
    generateBundle() {
      const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      for (const [name, drawing] of Object.entries(STAND_INS)) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="512" height="512" color="#fff">${icons[drawing].body}</svg>`;
        this.emitFile({ type: "asset", fileName: `icons/svg/${name}.svg`, source });
      }
    },
  };
}
