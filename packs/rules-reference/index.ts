import { referenceJournal } from "../../tools/build/reference.ts";

export const documents = [
  referenceJournal({
    game: "Rules of Play",
    folder: import.meta.dirname,
    topics: [
      "attributes",
      "burdening",
      "assaults",
      "dodging",
      "combat",
      "initiative",
      "surprise",
      "missiles",
      "wounds",
      "disciplines",
      "magic",
      "advancement",
      "massCombat",
      "dice",
    ],
    hasTable: (id) => !id.startsWith("pool"),
  }),
];
