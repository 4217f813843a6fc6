name: Vacuum Thruster II
type: spell
img: systems/saga/icons/rocket-thruster.svg
system:
  identifier: vacuum-thruster-ii
  level: 5
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
