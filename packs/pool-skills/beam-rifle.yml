name: Beam rifle
type: poolSubSkill
img: systems/saga/icons/laser-gun.svg
system:
  description: <p>Shouldered energy weapons.</p>
  attribute: dexterity
  skill: Beam weapons
  dice: 1
