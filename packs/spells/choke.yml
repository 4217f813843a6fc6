name: Choke
type: spell
img: systems/saga/icons/lungs.svg
system:
  identifier: choke
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
