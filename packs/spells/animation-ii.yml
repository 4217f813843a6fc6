name: Animation II
type: spell
img: systems/saga/icons/puppet.svg
system:
  identifier: animation-ii
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
