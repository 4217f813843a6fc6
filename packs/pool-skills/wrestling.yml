name: Wrestling
type: poolSkill
img: systems/saga/icons/biceps.svg
system:
  identifier: wrestling
  description: <p>Holding someone down, or getting out of their grip.</p>
  attribute: strength
  dice: 1
