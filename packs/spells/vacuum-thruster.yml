name: Vacuum Thruster
type: spell
img: systems/saga/icons/rocket-thruster.svg
system:
  level: 3
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
