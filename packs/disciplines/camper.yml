name: Camper
type: discipline
img: systems/saga/icons/camping-tent.svg
system:
  description: <p>Makes shelter from what is at hand.</p>
  identifier: camper
