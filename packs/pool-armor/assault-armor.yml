name: Assault armor
type: poolArmor
img: systems/saga/icons/armor-vest.svg
system:
  identifier: assault-armor
  description: <p>Modern. Ceramic plates and a helmet.</p>
  armor: 3
