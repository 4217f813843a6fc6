name: Escape III
type: spell
img: systems/saga/icons/teleport.svg
system:
  identifier: escape-iii
  level: 8
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
