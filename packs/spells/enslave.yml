name: Enslave
type: spell
img: systems/saga/icons/imprisoned.svg
system:
  identifier: enslave
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
