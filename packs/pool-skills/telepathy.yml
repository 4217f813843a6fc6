name: Telepathy
type: poolSkill
img: systems/saga/icons/brain.svg
system:
  identifier: telepathy
  description: <p>Touching other minds. Add an attribute called Psionics to use it.</p>
  attribute: Psionics
  dice: 1
