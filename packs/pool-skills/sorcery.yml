name: Sorcery
type: poolSkill
img: systems/saga/icons/spell-book.svg
system:
  identifier: sorcery
  description: <p>Shaping raw magic. Add an attribute called Magic to use it.</p>
  attribute: Magic
  dice: 1
