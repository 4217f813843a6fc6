name: Plate armor
type: poolArmor
img: systems/saga/icons/chest-armor.svg
system:
  identifier: plate-armor
  description: <p>Fantasy. Steel from head to heel.</p>
  armor: 3
