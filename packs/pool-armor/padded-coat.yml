name: Padded coat
type: poolArmor
img: systems/saga/icons/sleeveless-jacket.svg
system:
  identifier: padded-coat
  description: <p>Fantasy. Many layers of quilted linen.</p>
  armor: 1
