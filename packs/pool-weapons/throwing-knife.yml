name: Throwing knife
type: poolWeapon
img: systems/saga/icons/thrown-knife.svg
system:
  identifier: throwing-knife
  description: <p>Any setting. Bring several.</p>
  attribute: dexterity
  skill: Throwing
  subSkill: ""
  damageClass: 1
