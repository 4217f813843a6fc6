name: Bow
type: poolSubSkill
img: systems/saga/icons/pocket-bow.svg
system:
  identifier: bow
  description: <p>Drawn and loosed by hand.</p>
  attribute: dexterity
  skill: Archery
  dice: 1
