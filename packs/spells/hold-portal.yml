name: Hold Portal
type: spell
img: systems/saga/icons/locked-door.svg
system:
  identifier: hold-portal
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
