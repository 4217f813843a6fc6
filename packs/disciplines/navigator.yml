name: Navigator
type: discipline
img: systems/saga/icons/compass.svg
system:
  description: <p>Keeps a course across country.</p>
  identifier: navigator
