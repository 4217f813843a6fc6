name: Swimming
type: poolSubSkill
img: systems/saga/icons/swimfins.svg
system:
  identifier: swimming
  description: <p>Staying afloat and getting somewhere in water.</p>
  attribute: strength
  skill: Athletics
  dice: 1
