name: Animation V
type: spell
img: systems/saga/icons/puppet.svg
system:
  identifier: animation-v
  level: 11
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
