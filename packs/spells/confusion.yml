name: Confusion
type: spell
img: systems/saga/icons/misdirection.svg
system:
  identifier: confusion
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
