name: Intimidation
type: poolSkill
img: systems/saga/icons/angry-eyes.svg
system:
  identifier: intimidation
  description: <p>Making people afraid to refuse.</p>
  attribute: willpower
  dice: 1
