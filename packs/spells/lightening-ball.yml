name: Lightening Ball
type: spell
img: systems/saga/icons/lightning-electron.svg
system:
  identifier: lightening-ball
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
