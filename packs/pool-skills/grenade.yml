name: Grenade
type: poolSubSkill
img: systems/saga/icons/grenade.svg
system:
  identifier: grenade
  description: <p>Lobbing it far enough, and soon enough.</p>
  attribute: dexterity
  skill: Throwing
  dice: 1
