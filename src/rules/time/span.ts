/** A stretch of time, in seconds. */
export interface Span {
  from: number;
  until: number;
  /** `daily` earns a hit point at the end of each day. A good `night` earns that day's point at once. */
  recovery: "daily" | "night" | "none";
  /** Sleep in the belief of safety restores every dodging point. */
  unafraid?: boolean;
  /** Bleeding stops one point short of death, and the rest stays due. */
  spared?: boolean;
}
