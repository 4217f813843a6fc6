name: Fireworks
type: spell
img: systems/saga/icons/firework-rocket.svg
system:
  identifier: fireworks
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
