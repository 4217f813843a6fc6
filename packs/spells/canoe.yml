name: Canoe
type: spell
img: systems/saga/icons/canoe.svg
system:
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
