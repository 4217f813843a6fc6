name: Firearms
type: poolSkill
img: systems/saga/icons/pistol-gun.svg
system:
  identifier: firearms
  description: <p>Guns that fire bullets or shot.</p>
  attribute: dexterity
  dice: 1
