name: Circle
type: spell
img: systems/saga/icons/magic-swirl.svg
system:
  identifier: circle
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
