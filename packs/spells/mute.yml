name: Mute
type: spell
img: systems/saga/icons/silenced.svg
system:
  identifier: mute
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
