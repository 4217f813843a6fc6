name: Sword
type: poolSubSkill
img: systems/saga/icons/broadsword.svg
system:
  identifier: sword
  description: <p>Long blades, in one hand or two.</p>
  attribute: dexterity
  skill: Edged weapons
  dice: 1
