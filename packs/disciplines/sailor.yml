name: Sailor
type: discipline
img: systems/saga/icons/sailboat.svg
system:
  description: <p>Handles a boat under sail. The reference case is our own.</p>
  identifier: sailor
