name: Grand Surrounding Sponge
type: spell
img: systems/saga/icons/bubble-field.svg
system:
  identifier: grand-surrounding-sponge
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
