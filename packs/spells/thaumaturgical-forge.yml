name: Thaumaturgical Forge
type: spell
img: systems/saga/icons/anvil-impact.svg
system:
  identifier: thaumaturgical-forge
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
