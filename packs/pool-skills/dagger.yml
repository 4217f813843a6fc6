name: Dagger
type: poolSubSkill
img: systems/saga/icons/plain-dagger.svg
system:
  identifier: dagger
  description: <p>Short blades, at arm's length or closer.</p>
  attribute: dexterity
  skill: Edged weapons
  dice: 1
