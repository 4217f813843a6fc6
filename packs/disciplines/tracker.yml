name: Tracker
type: discipline
img: systems/saga/icons/footprint.svg
system:
  description: <p>Follows a trail, or hides one.</p>
  identifier: tracker
