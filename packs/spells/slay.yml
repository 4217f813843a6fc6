name: Slay
type: spell
img: systems/saga/icons/skull-bolt.svg
system:
  identifier: slay
  level: 9
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
