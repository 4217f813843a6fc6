name: Beam rifle
type: poolWeapon
img: systems/saga/icons/laser-gun.svg
system:
  identifier: beam-rifle
  description: <p>Science fiction. A marine's usual weapon.</p>
  attribute: dexterity
  skill: Beam weapons
  subSkill: Beam rifle
  damageClass: 3
