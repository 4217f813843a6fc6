name: Ship suit
type: poolArmor
img: systems/saga/icons/hazmat-suit.svg
system:
  identifier: ship-suit
  description: <p>Science fiction. Tear-proof overalls.</p>
  armor: 1
