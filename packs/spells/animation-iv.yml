name: Animation IV
type: spell
img: systems/saga/icons/puppet.svg
system:
  identifier: animation-iv
  level: 9
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
