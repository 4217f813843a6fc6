name: Medicine
type: poolSkill
img: systems/saga/icons/healing.svg
system:
  identifier: medicine
  description: <p>Knowing what is wrong with a body and what to do about it.</p>
  attribute: knowledge
  dice: 1
