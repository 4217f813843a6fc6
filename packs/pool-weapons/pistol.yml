name: Pistol
type: poolWeapon
img: systems/saga/icons/pistol-gun.svg
system:
  identifier: pistol
  description: <p>Modern. It fits under a coat.</p>
  attribute: dexterity
  skill: Firearms
  subSkill: Pistol
  damageClass: 2
