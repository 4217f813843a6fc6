name: Shotgun
type: poolSubSkill
img: systems/saga/icons/shotgun.svg
system:
  identifier: shotgun
  description: <p>Scatterguns at close range.</p>
  attribute: dexterity
  skill: Firearms
  dice: 1
