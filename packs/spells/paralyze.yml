name: Paralyze
type: spell
img: systems/saga/icons/frozen-body.svg
system:
  level: 7
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
