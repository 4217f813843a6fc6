name: Deafen
type: spell
img: systems/saga/icons/hearing-disabled.svg
system:
  identifier: deafen
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
