name: Bow
type: poolWeapon
img: systems/saga/icons/pocket-bow.svg
system:
  identifier: bow
  description: <p>Fantasy. Quick and quiet.</p>
  attribute: dexterity
  skill: Archery
  subSkill: Bow
  damageClass: 2
