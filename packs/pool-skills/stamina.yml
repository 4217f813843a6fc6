name: Stamina
type: poolSkill
img: systems/saga/icons/heart-armor.svg
system:
  identifier: stamina
  description: <p>Bearing up against cold, poison, drink and long nights.</p>
  attribute: body
  dice: 1
