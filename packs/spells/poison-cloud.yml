name: Poison Cloud
type: spell
img: systems/saga/icons/poison-cloud.svg
system:
  identifier: poison-cloud
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
