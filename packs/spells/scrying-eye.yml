name: Scrying Eye
type: spell
img: systems/saga/icons/all-seeing-eye.svg
system:
  identifier: scrying-eye
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
