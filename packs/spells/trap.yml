name: Trap
type: spell
img: systems/saga/icons/wolf-trap.svg
system:
  identifier: trap
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
