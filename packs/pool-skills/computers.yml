name: Computers
type: poolSkill
img: systems/saga/icons/laptop.svg
system:
  description: <p>Making software do what you need.</p>
  attribute: knowledge
  dice: 1
