name: Fear
type: spell
img: systems/saga/icons/terror.svg
system:
  identifier: fear
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
