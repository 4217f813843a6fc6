name: Calibrate
type: spell
img: systems/saga/icons/pencil-ruler.svg
system:
  identifier: calibrate
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
