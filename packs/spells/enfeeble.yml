name: Enfeeble
type: spell
img: systems/saga/icons/broken-bone.svg
system:
  identifier: enfeeble
  level: 8
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
