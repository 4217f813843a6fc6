import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areaSquareM, areaText, checkedArea, parseArea } from "../../../src/rules/areas/area.ts";
import { catches, directionTo, metresOutside, outlineOf } from "../../../src/rules/areas/geometry.ts";
import { splitArea, withArea } from "../../../src/rules/assault/link.ts";

const man = (x, y, more) => ({ x, y, radiusM: 0.5, elevationM: 0, ...more });
const caught = (text, direction, ...bodies) =>
  bodies.map((body) => catches({ ...parseArea(text), direction }, 0, body));

const metres = fc.integer({ min: 1, max: 300 }).map((tenths) => tenths / 10);
const areas = fc
  .record({ shape: fc.constantFrom("circle", "cone", "line"), sizeM: metres, widthM: fc.option(metres) })
  .map(checkedArea);

describe("who is caught", () => {
  it("a circle catches whom it overlaps, a large body sooner, and nobody whom it only touches", () => {
    const bodies = [man(0, 0), man(3, 0), man(3.5, 0), man(3, 3), man(4.5, 0, { radiusM: 2 })];
    expect(caught("circle 3", 0, ...bodies)).toEqual([true, true, false, false, true]);
  });

  it("a line along a row of squares spares the rows beside it, and those behind or beyond", () => {
    const bodies = [man(0, 10), man(1, 5), man(-1, 5), man(0, -1), man(0, 11)];
    expect(caught("line 10", 90, ...bodies)).toEqual([true, false, false, false, false]);
    expect(caught("line 10x2", 90, man(1, 5))).toEqual([true]);
  });

  it("a cone widens from its point, and ends in an arc", () => {
    const bodies = [man(-8, 4), man(-2, 2), man(-10, 4), man(2, 0)];
    expect(caught("cone 10", 180, ...bodies)).toEqual([true, false, false, false]);
    expect(caught("cone 10x20", 180, man(-2, 2))).toEqual([true]);
  });

  it("an area reaches as far up and down as its size", () => {
    const bodies = [3, 4, -4, -5].map((elevationM) => man(0, 0, { elevationM }));
    expect(caught("circle 3", 0, ...bodies)).toEqual([true, false, true, false]);
  });

  it("directions run clockwise from east, as on Foundry's map", () => {
    const points = [man(1, 0), man(0, 1), man(-1, 0), man(0, -1)];
    expect(points.map((point) => directionTo(man(0, 0), point))).toEqual([0, 90, 180, 270]);
  });

  it("the outline that is drawn bounds the area that catches, and encloses its square metres", () => {
    const direction = fc.integer({ min: 0, max: 359 });
    const along = fc.integer({ min: -400, max: 400 }).map((tenths) => tenths / 10);
    const property = fc.property(areas, direction, along, along, (area, direction, x, y) => {
      const corners = outlineOf({ ...area, direction });
      const sides = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
      const enclosed = Math.abs(sides.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
      expect(enclosed / areaSquareM(area)).toBeCloseTo(1, 2);

      const toSide = ([a, b]) => {
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const share = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)));
        return Math.hypot(a.x + share * dx - x, a.y + share * dy - y);
      };
      const crossed = sides.filter(
        ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
      );
      const expected = crossed.length % 2 ? 0 : Math.min(...sides.map(toSide));
      expect(Math.abs(metresOutside({ ...area, direction }, { x, y }) - expected)).toBeLessThan(0.07);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe("writing an area", () => {
  it("reads as people type it, and back from a link", () => {
    expect(parseArea(" Line 20 m × 1,5m ")).toEqual({ shape: "line", sizeM: 20, widthM: 1.5 });
    expect(splitArea("shock power 3; then risk")).toEqual({ area: null, text: "shock power 3; then risk" });
    const property = fc.property(areas, (area) => {
      expect(parseArea(areaText(area))).toEqual(area);
      expect(splitArea(withArea(area, "fall 3"))).toEqual({ area, text: " fall 3" });
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    ["square 3", "areaUnreadable"],
    ["cone", "areaUnreadable"],
    ["circle 3x2", "areaUnreadable"],
    ["cone 10 ft", "areaUnreadable"],
    ["line 1,000", "areaUnreadable"],
    ["circle 0", "areaSize"],
    ["line 5x2000", "areaSize"],
  ])("refuses %s", (text, cause) => expect(() => parseArea(text)).toThrow(cause));
});
