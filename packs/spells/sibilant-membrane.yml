name: Sibilant Membrane
type: spell
img: systems/saga/icons/sound-waves.svg
system:
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
