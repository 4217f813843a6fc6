name: Lore
type: poolSkill
img: systems/saga/icons/book-pile.svg
system:
  identifier: lore
  description: <p>History, legend and old languages.</p>
  attribute: knowledge
  dice: 1
