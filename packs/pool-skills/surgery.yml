name: Surgery
type: poolSubSkill
img: systems/saga/icons/scalpel.svg
system:
  description: <p>The expert care that a crippled area needs.</p>
  attribute: knowledge
  skill: Medicine
  dice: 1
