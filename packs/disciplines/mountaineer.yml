name: Mountaineer
type: discipline
img: systems/saga/icons/mountains.svg
system:
  description: <p>Climbs, shelters and keeps a course in high country.</p>
  identifier: mountaineer
