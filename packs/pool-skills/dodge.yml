name: Dodge
type: poolSkill
img: systems/saga/icons/dodging.svg
system:
  identifier: dodge
  description: <p>Getting out of the way. It is rolled against every attack on you.</p>
  attribute: dexterity
  dice: 1
