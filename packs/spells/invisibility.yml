name: Invisibility
type: spell
img: systems/saga/icons/invisible.svg
system:
  identifier: invisibility
  level: 9
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
