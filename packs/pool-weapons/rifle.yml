name: Rifle
type: poolWeapon
img: systems/saga/icons/rifle.svg
system:
  identifier: rifle
  description: <p>Modern. For hunters and soldiers.</p>
  attribute: dexterity
  skill: Firearms
  subSkill: Rifle
  damageClass: 3
