name: Beam pistol
type: poolWeapon
img: systems/saga/icons/ray-gun.svg
system:
  identifier: beam-pistol
  description: <p>Science fiction. No recoil, which matters in free fall.</p>
  attribute: dexterity
  skill: Beam weapons
  subSkill: Beam pistol
  damageClass: 2
