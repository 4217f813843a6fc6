name: Beam rifle
type: poolSubSkill
img: systems/saga/icons/laser-gun.svg
system:
  identifier: beam-rifle
  description: <p>Shouldered energy weapons.</p>
  attribute: dexterity
  skill: Beam weapons
  dice: 1
