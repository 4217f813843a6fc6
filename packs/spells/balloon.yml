name: Balloon
type: spell
img: systems/saga/icons/air-balloon.svg
system:
  identifier: balloon
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
