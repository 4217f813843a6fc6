name: Engineering
type: poolSkill
img: systems/saga/icons/spanner.svg
system:
  identifier: engineering
  description: <p>Building and mending machines.</p>
  attribute: knowledge
  dice: 1
