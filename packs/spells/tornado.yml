name: Tornado
type: spell
img: systems/saga/icons/tornado.svg
system:
  identifier: tornado
  level: 10
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
