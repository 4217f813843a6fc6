import { expect, it } from "vitest";
import { parsePoolLink, parseSkillLink, secrecyIn } from "../../../src/rules/skills/link.ts";
import { skillToSucceed } from "../../../src/rules/skills/skill-roll.ts";
import { standardSkill } from "../../../src/rules/skills/skills.ts";

function needed(text) {
  const skill = standardSkill(text.split(" ")[0]);
  return skillToSucceed({ ...parseSkillLink(skill, text), skill, level: 0 }).needed;
}

it.each([
  ["openLocks", 20],
  ["openLocks dwarf-made-lock dark", 28],
  ['openLocks "Dwarf-made lock", −2, secret', 23],
  ["pickPockets A purse, not a pocket; drunk victim; against 4", 17],
  ["pickPockets a-purse,-not-a-pocket", 18],
  ["findTraps difficulty 18 large trap to find", 13],
  ["hunt any game at all hours 4", 14],
])("the link %s needs %i", (text, figure) => expect(needed(text)).toBe(figure));

it.each([
  ["openLocks drunk victim", "skillLinkWord"],
  ["openLocks hours 2", "skillLinkWord"],
  ["openLocks difficulty", "skillLinkNumber"],
  ["openLocks +1.5", "skillLinkNumber"],
])("the link %s is refused", (text, cause) => expect(() => needed(text)).toThrow(cause));

it("a link for a dice pool names a trait, and what it must beat", () => {
  expect(parsePoolLink("First aid")).toEqual({ trait: "First aid", needed: 1 });
  expect(parsePoolLink("stealth with wit needs 2 secret")).toEqual({ trait: "stealth", attribute: "wit", needed: 2 });
  expect(parsePoolLink("wit against 3@6")).toEqual({ trait: "wit", against: "3@6" });
  expect(() => parsePoolLink("wit needs 0")).toThrow("skillLinkNumber");
  expect(() => parsePoolLink("wit needs 2 dark")).toThrow("poolLinkWord");
  expect(secrecyIn("wit Secret")).toEqual({ secret: true, blind: false });
});
