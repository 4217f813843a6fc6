name: Enveloping Sponge
type: spell
img: systems/saga/icons/bubble-field.svg
system:
  identifier: enveloping-sponge
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
