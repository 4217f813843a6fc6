name: Submachine gun
type: poolWeapon
img: systems/saga/icons/m3-grease-gun.svg
system:
  identifier: submachine-gun
  description: <p>Modern. Target several tokens to spray a room.</p>
  attribute: dexterity
  skill: Firearms
  subSkill: ""
  damageClass: 2
