name: Will-o-Wisp
type: spell
img: systems/saga/icons/spark-spirit.svg
system:
  identifier: will-o-wisp
  level: 2
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
