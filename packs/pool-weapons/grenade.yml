name: Grenade
type: poolWeapon
img: systems/saga/icons/grenade.svg
system:
  identifier: grenade
  description: "<p>Modern. Target everyone in the blast: each dodges alone.</p>"
  attribute: dexterity
  skill: Throwing
  subSkill: Grenade
  damageClass: 3
