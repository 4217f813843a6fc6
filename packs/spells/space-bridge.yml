name: Space Bridge
type: spell
img: systems/saga/icons/magic-portal.svg
system:
  identifier: space-bridge
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
