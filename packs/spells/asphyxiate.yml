name: Asphyxiate
type: spell
img: systems/saga/icons/lungs.svg
system:
  identifier: asphyxiate
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
