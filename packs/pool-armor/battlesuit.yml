name: Battlesuit
type: poolArmor
img: systems/saga/icons/mecha-mask.svg
system:
  identifier: battlesuit
  description: <p>Science fiction. Powered armor that small arms hardly scratch.</p>
  armor: 4
