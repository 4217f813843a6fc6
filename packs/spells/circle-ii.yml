name: Circle II
type: spell
img: systems/saga/icons/magic-swirl.svg
system:
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
