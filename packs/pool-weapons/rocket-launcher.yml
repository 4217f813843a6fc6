name: Rocket launcher
type: poolWeapon
img: systems/saga/icons/incoming-rocket.svg
system:
  identifier: rocket-launcher
  description: <p>Modern. Made for vehicles.</p>
  attribute: dexterity
  skill: Firearms
  subSkill: ""
  damageClass: 5
