name: Slice
type: spell
img: systems/saga/icons/quick-slash.svg
system:
  identifier: slice
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
