name: Persuasion
type: poolSkill
img: systems/saga/icons/talk.svg
system:
  identifier: persuasion
  description: <p>Bringing people round to your way of thinking.</p>
  attribute: willpower
  dice: 1
