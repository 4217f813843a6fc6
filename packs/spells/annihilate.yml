name: Annihilate
type: spell
img: systems/saga/icons/implosion.svg
system:
  identifier: annihilate
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
