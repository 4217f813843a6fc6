name: Tuning
type: spell
img: systems/saga/icons/resonance.svg
system:
  identifier: tuning
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
