name: Hot Stones
type: spell
img: systems/saga/icons/burning-embers.svg
system:
  identifier: hot-stones
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
