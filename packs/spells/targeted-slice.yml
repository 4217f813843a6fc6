name: Targeted Slice
type: spell
img: systems/saga/icons/quick-slash.svg
system:
  identifier: targeted-slice
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
