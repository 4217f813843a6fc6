name: Fire bolt
type: poolSubSkill
img: systems/saga/icons/fire-spell-cast.svg
system:
  identifier: fire-bolt
  description: <p>A dart of flame, thrown from the hand.</p>
  attribute: Magic
  skill: Sorcery
  dice: 1
