name: Archery
type: poolSkill
img: systems/saga/icons/bow-arrow.svg
system:
  identifier: archery
  description: <p>Weapons that shoot from a string.</p>
  attribute: dexterity
  dice: 1
