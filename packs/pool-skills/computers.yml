name: Computers
type: poolSkill
img: systems/saga/icons/laptop.svg
system:
  identifier: computers
  description: <p>Making software do what you need.</p>
  attribute: knowledge
  dice: 1
