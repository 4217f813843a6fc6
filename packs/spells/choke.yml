name: Choke
type: spell
img: systems/saga/icons/lungs.svg
system:
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
