name: Rider
type: discipline
img: systems/saga/icons/horse-head.svg
system:
  description: <p>Rides and cares for a mount. A new species is harder for the first five hours.</p>
  identifier: rider
