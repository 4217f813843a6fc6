name: Hedge Stitch
type: spell
img: systems/saga/icons/sewing-needle.svg
system:
  identifier: hedge-stitch
  description: <p>Flesh knits under your hand, not always neatly.</p>
  level: 1
  aim: touch
  healing: 1D6
  duration:
    unit: instant
  evidence:
    level: estimated
