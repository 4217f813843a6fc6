name: Sibilant Membrane
type: spell
img: systems/saga/icons/sound-waves.svg
system:
  identifier: sibilant-membrane
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
