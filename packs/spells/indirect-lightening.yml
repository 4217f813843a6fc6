name: Indirect Lightening
type: spell
img: systems/saga/icons/focused-lightning.svg
system:
  identifier: indirect-lightening
  level: 7
  link: http://dramaturgist.com/Rules/Magic.html
  evidence:
    level: stated
