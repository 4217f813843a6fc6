name: Shotgun
type: poolWeapon
img: systems/saga/icons/shotgun.svg
system:
  identifier: shotgun
  description: <p>Modern. For doorways and corridors.</p>
  attribute: dexterity
  skill: Firearms
  subSkill: Shotgun
  damageClass: 3
