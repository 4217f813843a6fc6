name: Shock
type: spell
img: systems/saga/icons/lightning-arc.svg
system:
  identifier: shock
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
