name: Obscuring Cloud
type: spell
img: systems/saga/icons/fluffy-cloud.svg
system:
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
