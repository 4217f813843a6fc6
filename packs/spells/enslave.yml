name: Enslave
type: spell
img: systems/saga/icons/imprisoned.svg
system:
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
