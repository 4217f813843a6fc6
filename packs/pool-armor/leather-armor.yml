name: Leather armor
type: poolArmor
img: systems/saga/icons/leather-armor.svg
system:
  identifier: leather-armor
  description: <p>Fantasy. Boiled hide, light enough to climb in.</p>
  armor: 1
