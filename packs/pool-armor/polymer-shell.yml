name: Polymer shell
type: poolArmor
img: systems/saga/icons/layered-armor.svg
system:
  identifier: polymer-shell
  description: <p>Science fiction. Moulded plates that weigh almost nothing.</p>
  armor: 2
