import type { Conversion, Migration } from "../../data/format.ts";

const conversions = import.meta.glob<Conversion>("../../data/migration/*.ts", { eager: true, import: "conversion" });
const steps = import.meta.glob<() => Promise<unknown>>(["./*.ts", "!./migrate.ts"], {
  eager: true,
  import: "convertWorld",
});

export const FORMAT_2: Migration = {
  conversions: Object.values(conversions),
  async world() {
    for (const convertWorld of Object.values(steps)) await convertWorld();
  },
};
