name: Biker jacket
type: poolArmor
img: systems/saga/icons/moncler-jacket.svg
system:
  identifier: biker-jacket
  description: <p>Modern. Thick leather that raises no eyebrows.</p>
  armor: 1
