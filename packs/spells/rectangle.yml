name: Rectangle
type: spell
img: systems/saga/icons/plain-square.svg
system:
  identifier: rectangle
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
