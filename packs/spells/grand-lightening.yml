name: Grand Lightening
type: spell
img: systems/saga/icons/focused-lightning.svg
system:
  identifier: grand-lightening
  level: 8
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
