import type { Loose } from "../common/loose.ts";

declare global {
  var foundry: Loose;
  var game: Loose;
  var ui: Loose;
  var canvas: Loose;
  var CONFIG: Loose;
}
