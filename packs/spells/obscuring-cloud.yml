name: Obscuring Cloud
type: spell
img: systems/saga/icons/fluffy-cloud.svg
system:
  identifier: obscuring-cloud
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
