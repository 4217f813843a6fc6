name: Blind
type: spell
img: systems/saga/icons/sight-disabled.svg
system:
  identifier: blind
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
