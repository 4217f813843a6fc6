name: Grand Flash
type: spell
img: systems/saga/icons/sunbeams.svg
system:
  identifier: grand-flash
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
