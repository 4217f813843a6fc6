name: First aid
type: poolSubSkill
img: systems/saga/icons/first-aid-kit.svg
system:
  identifier: first-aid
  description: <p>Tending a wound on the spot.</p>
  attribute: knowledge
  skill: Medicine
  dice: 1
