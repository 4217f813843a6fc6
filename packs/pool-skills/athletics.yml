name: Athletics
type: poolSkill
img: systems/saga/icons/run.svg
system:
  identifier: athletics
  description: <p>Running, jumping and hauling, for as long as it takes.</p>
  attribute: strength
  dice: 1
