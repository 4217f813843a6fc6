name: Flare
type: spell
img: systems/saga/icons/cross-flare.svg
system:
  identifier: flare
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
