name: Atomizing Barrier
type: spell
img: systems/saga/icons/lightning-dome.svg
system:
  identifier: atomizing-barrier
  level: 6
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
