name: Surgery
type: poolSubSkill
img: systems/saga/icons/scalpel.svg
system:
  identifier: surgery
  description: <p>The expert care that a crippled area needs.</p>
  attribute: knowledge
  skill: Medicine
  dice: 1
