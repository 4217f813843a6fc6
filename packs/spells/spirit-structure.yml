name: Spirit Structure
type: spell
img: systems/saga/icons/crystal-shrine.svg
system:
  identifier: spirit-structure
  level: 7
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
