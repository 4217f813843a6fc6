name: Flash
type: spell
img: systems/saga/icons/sunbeams.svg
system:
  identifier: flash
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
