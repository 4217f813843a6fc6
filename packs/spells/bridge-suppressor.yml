name: Bridge Suppressor
type: spell
img: systems/saga/icons/portal.svg
system:
  identifier: bridge-suppressor
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
