name: Plasma cannon
type: poolWeapon
img: systems/saga/icons/laser-blast.svg
system:
  identifier: plasma-cannon
  description: <p>Science fiction. Do not fire it inside a hull.</p>
  attribute: dexterity
  skill: Beam weapons
  subSkill: ""
  damageClass: 4
