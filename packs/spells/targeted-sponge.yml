name: Targeted Sponge
type: spell
img: systems/saga/icons/bubble-field.svg
system:
  identifier: targeted-sponge
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
