name: Climbing
type: poolSkill
img: systems/saga/icons/mountain-climbing.svg
system:
  identifier: climbing
  description: <p>Cliffs, walls and rigging, with or without a rope.</p>
  attribute: dexterity
  dice: 1
