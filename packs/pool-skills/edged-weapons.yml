name: Edged weapons
type: poolSkill
img: systems/saga/icons/broadsword.svg
system:
  identifier: edged-weapons
  description: <p>Anything that you hold by one end and cut with the other.</p>
  attribute: dexterity
  dice: 1
