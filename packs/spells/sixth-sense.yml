name: Sixth Sense
type: spell
img: systems/saga/icons/third-eye.svg
system:
  identifier: sixth-sense
  level: 8
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
