name: Hold Portal
type: spell
img: systems/saga/icons/locked-door.svg
system:
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
