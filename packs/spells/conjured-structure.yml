name: Conjured Structure
type: spell
img: systems/saga/icons/stone-tower.svg
system:
  identifier: conjured-structure
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
