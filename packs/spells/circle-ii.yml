name: Circle II
type: spell
img: systems/saga/icons/magic-swirl.svg
system:
  identifier: circle-ii
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
