name: Grand Flash
type: spell
img: systems/saga/icons/sunbeams.svg
system:
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
