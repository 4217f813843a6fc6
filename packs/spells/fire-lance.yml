name: Fire Lance
type: spell
img: systems/saga/icons/fire-ray.svg
system:
  identifier: fire-lance
  level: 4
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
