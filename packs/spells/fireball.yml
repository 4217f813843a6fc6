name: Fireball
type: spell
img: systems/saga/icons/fireball.svg
system:
  identifier: fireball
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
