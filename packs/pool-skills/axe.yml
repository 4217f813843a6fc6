name: Axe
type: poolSubSkill
img: systems/saga/icons/battle-axe.svg
system:
  identifier: axe
  description: <p>Hatchets and war axes.</p>
  attribute: dexterity
  skill: Edged weapons
  dice: 1
