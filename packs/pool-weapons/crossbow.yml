name: Crossbow
type: poolWeapon
img: systems/saga/icons/crossbow.svg
system:
  identifier: crossbow
  description: <p>Fantasy. It can be carried ready to shoot.</p>
  attribute: dexterity
  skill: Archery
  subSkill: Crossbow
  damageClass: 2
