name: Vacuum Thruster
type: spell
img: systems/saga/icons/rocket-thruster.svg
system:
  identifier: vacuum-thruster
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
