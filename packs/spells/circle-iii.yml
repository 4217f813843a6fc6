name: Circle III
type: spell
img: systems/saga/icons/magic-swirl.svg
system:
  identifier: circle-iii
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
