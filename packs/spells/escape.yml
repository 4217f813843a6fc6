name: Escape
type: spell
img: systems/saga/icons/teleport.svg
system:
  identifier: escape
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
