name: Luminous Stones
type: spell
img: systems/saga/icons/crystal-shine.svg
system:
  identifier: luminous-stones
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
