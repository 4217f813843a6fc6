name: Throwing
type: poolSkill
img: systems/saga/icons/thrown-knife.svg
system:
  identifier: throwing
  description: <p>Putting something where you want it from a distance.</p>
  attribute: dexterity
  dice: 1
