name: Escape II
type: spell
img: systems/saga/icons/teleport.svg
system:
  identifier: escape-ii
  level: 6
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
