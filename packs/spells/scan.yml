name: Scan
type: spell
img: systems/saga/icons/radar-sweep.svg
system:
  identifier: scan
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
