name: Destroy
type: spell
img: systems/saga/icons/disintegrate.svg
system:
  identifier: destroy
  level: 6
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
