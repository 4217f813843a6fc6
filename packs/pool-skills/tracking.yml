name: Tracking
type: poolSubSkill
img: systems/saga/icons/footprint.svg
system:
  identifier: tracking
  description: <p>Following a trail over ground.</p>
  attribute: wit
  skill: Perception
  dice: 1
