name: Animation III
type: spell
img: systems/saga/icons/puppet.svg
system:
  identifier: animation-iii
  level: 7
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
