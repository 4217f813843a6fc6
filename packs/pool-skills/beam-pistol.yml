name: Beam pistol
type: poolSubSkill
img: systems/saga/icons/ray-gun.svg
system:
  identifier: beam-pistol
  description: <p>Energy sidearms.</p>
  attribute: dexterity
  skill: Beam weapons
  dice: 1
