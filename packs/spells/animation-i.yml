name: Animation I
type: spell
img: systems/saga/icons/puppet.svg
system:
  identifier: animation-i
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
