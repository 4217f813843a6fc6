name: Ranger
type: discipline
img: systems/saga/icons/deer-track.svg
system:
  description: <p>Lives off wild country and finds the way through it. Any of the five skills can be advanced alone.</p>
  identifier: ranger
