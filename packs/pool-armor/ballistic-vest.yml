name: Ballistic vest
type: poolArmor
img: systems/saga/icons/kevlar-vest.svg
system:
  identifier: ballistic-vest
  description: <p>Modern. Worn under a shirt or over a uniform.</p>
  armor: 2
