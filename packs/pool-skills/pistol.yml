name: Pistol
type: poolSubSkill
img: systems/saga/icons/revolver.svg
system:
  identifier: pistol
  description: <p>Handguns of any make.</p>
  attribute: dexterity
  skill: Firearms
  dice: 1
