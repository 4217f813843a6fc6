name: Singer
type: discipline
img: systems/saga/icons/lyre.svg
system:
  description: <p>Sings for an audience. The reference case is our own.</p>
  identifier: singer
