name: Armored space suit
type: poolArmor
img: systems/saga/icons/space-suit.svg
system:
  identifier: armored-space-suit
  description: <p>Science fiction. It keeps out vacuum and most else.</p>
  armor: 3
