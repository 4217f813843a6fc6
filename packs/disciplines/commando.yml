name: Commando
type: discipline
img: systems/saga/icons/ninja-mask.svg
system:
  description: <p>Crosses hard ground unseen. Only climbing is certain; the other skills are our estimate.</p>
  identifier: commando
