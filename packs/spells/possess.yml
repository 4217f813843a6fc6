name: Possess
type: spell
img: systems/saga/icons/psychic-waves.svg
system:
  identifier: possess
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
