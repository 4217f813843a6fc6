name: Silent Flash
type: spell
img: systems/saga/icons/sunbeams.svg
system:
  identifier: silent-flash
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
