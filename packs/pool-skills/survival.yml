name: Survival
type: poolSkill
img: systems/saga/icons/campfire.svg
system:
  identifier: survival
  description: <p>Finding food, shelter and the way home.</p>
  attribute: knowledge
  dice: 1
