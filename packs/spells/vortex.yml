name: Vortex
type: spell
img: systems/saga/icons/vortex.svg
system:
  identifier: vortex
  level: 7
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
