name: Canoe
type: spell
img: systems/saga/icons/canoe.svg
system:
  identifier: canoe
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
