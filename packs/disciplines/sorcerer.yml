name: Sorcerer
type: discipline
img: systems/saga/icons/magic-swirl.svg
system:
  description: <p>Casts any spell of a repertoire without preparing it, but only one at a time.</p>
  identifier: sorcerer
